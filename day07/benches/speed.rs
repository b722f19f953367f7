#[path = "../tests/model/mod.rs"]
mod model;

aoc_common::benchmarks!(day07, model::MODEL);
