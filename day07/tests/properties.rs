mod model;

aoc_common::properties!(day07, model::MODEL);
