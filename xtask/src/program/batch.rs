//! Which days one call of cargo can build together.

use cargo_metadata::{Dependency, DependencyKind, Package};

/// Sorts the `days` into groups that are each built just as `cargo run` would build every one.
pub fn batches(days: Vec<&Package>) -> Vec<Vec<&Package>> {
    let mut batches: Vec<Vec<&Package>> = Vec::new();
    for day in days {
        match batches.iter_mut().find(|batch| asks_for_the_same(day, batch[0])) {
            Some(batch) => batch.push(day),
            None => batches.push(vec![day]),
        }
    }
    batches
}

/// In one call, each package gets every feature that another turns on in a dependency.
fn asks_for_the_same(day: &Package, other: &Package) -> bool {
    dependencies(day).eq(dependencies(other)) && day.features == other.features
}

fn dependencies(day: &Package) -> impl Iterator<Item = &Dependency> {
    day.dependencies.iter().filter(|it| it.kind != DependencyKind::Development)
}
