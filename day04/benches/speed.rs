#[path = "../tests/model/mod.rs"]
mod model;

aoc_common::benchmarks!(day04, model::MODEL);
