//! Which days one call of cargo can build together.

use cargo_metadata::{Dependency, DependencyKind, Package, Target};

/// Sorts the `days` into groups that are each built just as `cargo run` would build every one.
pub fn batches(days: Vec<&Package>) -> Vec<Vec<&Package>> {
    let mut batches: Vec<Vec<&Package>> = Vec::new();
    for day in days {
        match batches.iter_mut().find(|batch| can_join(day, batch)) {
            Some(batch) => batch.push(day),
            None => batches.push(vec![day]),
        }
    }
    batches
}

/// The name of the program whose source is `src/main.rs`.
pub fn main_program(day: &Package) -> Option<&str> {
    let main = programs(day).find(|program| program.src_path.ends_with("src/main.rs"))?;
    Some(&main.name)
}

fn can_join(day: &Package, batch: &[&Package]) -> bool {
    // In one call, each package gets every feature that another turns on in a dependency.
    let first = batch[0];
    let asks_for_the_same =
        dependencies(day).eq(dependencies(first)) && day.features == first.features;
    // `--bin` builds the program of that name in every package of the call, and to the same file.
    let has_namesake = |one: &Package, other: &Package| {
        programs(other).any(|program| main_program(one) == Some(&program.name))
    };
    let clashes = batch.iter().any(|it| has_namesake(day, it) || has_namesake(it, day));
    asks_for_the_same && !clashes
}

fn programs(day: &Package) -> impl Iterator<Item = &Target> {
    day.targets.iter().filter(|target| target.is_bin())
}

fn dependencies(day: &Package) -> impl Iterator<Item = &Dependency> {
    day.dependencies.iter().filter(|it| it.kind != DependencyKind::Development)
}
