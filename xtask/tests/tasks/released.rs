//! What earlier versions left on disk goes on working. `tests/released` holds their files, unedited.

use std::fs;

use crate::scratch::{Scratch, expect, real};

pub fn sample(name: &str) -> String {
    fs::read_to_string(real("xtask/tests/released").join(name)).unwrap()
}

impl Scratch {
    /// With `inputs/` as the first version wrote it, which had no `years.txt`.
    pub fn with_released_inputs(self) -> Self {
        for name in ["day05.txt", "day05.md", "day05.example.txt", "record.toml"] {
            self.write(&format!("inputs/{name}"), &sample(name));
        }
        self
    }
}

#[test]
fn its_inputs_open_whole() {
    let scratch = Scratch::new().with_released_inputs();
    let record = scratch.read("inputs/record.toml");
    // A `submit` writes the record before it finds that the site gives no verdict.
    expect(scratch.run("submit 9 1 42"), 1, "no verdict");
    scratch.site.take();
    assert_eq!(scratch.read("inputs/record.toml"), record);

    expect(scratch.run("download 5"), 0, "is here already");
    expect(scratch.unsent("5 1 11"), 0, "11 agrees");
    expect(scratch.unsent("5 2 100"), 1, "99 was too high");
    expect(scratch.unsent("1 1 50"), 1, "50 was rejected before");
    expect(scratch.run("new 5"), 0, "Filled");
    assert_eq!(scratch.read("day05/example.txt"), "3\n4\n");
    assert!(scratch.read("day05/src/main.rs").contains("\"Sums\""));
    scratch.edit("inputs/record.toml", "until = \"2", "until = \"9");
    expect(scratch.unsent("1 1 49"), 1, "locked out");
}

#[test]
fn a_years_folder_of_inputs_opens_whole() {
    let scratch = Scratch::new();
    scratch.edit("Cargo.toml", "year = 2023", "year = 2022");
    for name in ["day05.txt", "day05.md", "day05.example.txt"] {
        scratch.write(&format!("inputs/2023/{name}"), &sample(name));
    }
    for name in ["record.toml", "years.txt"] {
        scratch.write(&format!("inputs/{name}"), &sample(name));
    }
    expect(scratch.run("download 5 --year 2023"), 0, "inputs/2023/day05.txt is here already");
    expect(scratch.unsent("5 1 11 --year 2023"), 0, "11 agrees");
    expect(scratch.run("new 5 --year 2023"), 0, "Filled 2023/day05/example.txt");
}
