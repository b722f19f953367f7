//! Each task, in a scratch workspace and against a stand-in for the site.

mod all;
mod builds;
mod calendar;
mod changed_year;
#[cfg(unix)]
mod compare;
mod download;
mod hand_over;
mod letters;
mod lock_out;
mod manual;
mod new;
mod released;
mod repository;
mod restore;
mod scratch;
#[cfg(unix)]
mod shipped;
mod snapshots;
mod stale;
mod stand_in;
mod submit;
mod token;
#[cfg(unix)]
mod unix;
#[cfg(unix)]
mod upgrade;
mod years;
