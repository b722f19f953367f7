mod model;

aoc_common::properties!(day02, model::MODEL);
