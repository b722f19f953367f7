#[path = "../tests/model/mod.rs"]
mod model;

aoc_common::benchmarks!(day02, model::MODEL);
