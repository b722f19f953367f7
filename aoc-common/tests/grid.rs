//! Points and grids, beyond their examples.

use aoc_common::prelude::*;

#[test]
fn steps_go_clockwise_from_up() {
    for names in ["^>v<", "URDL"] {
        assert!(names.chars().map(Point::step).eq(Point::STEPS.map(Some)));
    }
    assert_eq!(['N', 'u', 'é'].map(Point::step), [None; 3]);
    for (step, next) in Point::STEPS.into_iter().circular_tuple_windows() {
        assert_eq!((step.turn_right(), next.turn_left()), (next, step));
    }
    let around = "0,-1 1,-1 1,0 1,1 0,1 -1,1 -1,0 -1,-1";
    assert_eq!(Point::STEPS8.iter().join(" "), around);
}

#[test]
fn a_grid_knows_its_cells_and_its_edges() {
    let mut grid = Grid::from_fn(3, 2, |Point { x, y }| 10 * y + x);
    *grid.get_mut(Point::new(2, 1)).unwrap() = 99;
    let cells = grid.cells().map(|(point, cell)| format!("{point}={cell}")).join(" ");
    assert_eq!(cells, "0,0=0 1,0=1 2,0=2 0,1=10 1,1=11 2,1=99");
    assert_eq!(grid.transpose(), Grid::from_rows([[0, 10], [1, 11], [2, 99]]).unwrap());
    for (x, y) in [(-1, 0), (0, -1), (3, 0), (0, 2), (i64::MAX, i64::MIN)] {
        assert!(!grid.contains(Point::new(x, y)) && grid.get_mut(Point::new(x, y)).is_none());
    }
    assert!(grid.points().all(|point| grid.contains(point)));
}

#[test]
fn rows_make_a_grid_only_if_they_make_a_rectangle() {
    let refusal = |rows: &[&str]| Grid::from_rows(rows.iter().map(|row| row.chars())).unwrap_err();
    assert_eq!(refusal(&["ab", "c", "def"]).to_string(), "row 2 is not as long as the first");
    assert_eq!(refusal(&["", "a"]).to_string(), "row 2 is not as long as the first");
    for empty in [&[][..], &[""]] {
        assert_eq!(refusal(empty).to_string(), "a grid needs at least one cell");
    }
}

#[test]
fn a_grid_turns_and_flips() {
    let grid = Grid::from_rows(["abc".chars(), "def".chars()]).unwrap();
    assert_eq!(grid.turn_left().to_string(), "cf\nbe\nad");
    assert_eq!(grid.turn_right().to_string(), "da\neb\nfc");
    assert_eq!(grid.flip_left_right().to_string(), "cba\nfed");
    assert_eq!(grid.flip_top_bottom().to_string(), "def\nabc");
}

#[test]
fn a_grid_turns_the_same_way_as_a_step() {
    let arrow = |step| Grid::from_fn(3, 3, |point| point == Point::new(1, 1) + step);
    for step in Point::STEPS8 {
        assert_eq!(arrow(step).turn_left(), arrow(step.turn_left()));
        assert_eq!(arrow(step).turn_right(), arrow(step.turn_right()));
    }
}

#[test]
#[should_panic = "is off a grid 2 wide and 2 high"]
fn a_swap_past_the_end_of_a_row_does_not_reach_the_next() {
    Grid::new(2, 2, '.').swap(Point::new(0, 0), Point::new(2, 0));
}

#[test]
#[should_panic = "sizes of at least 1"]
fn a_point_does_not_wrap_into_a_negative_size() {
    let _ = Point::new(1, 1).wrap(3, -3);
}
