mod model;

aoc_common::properties!(day04, model::MODEL);
