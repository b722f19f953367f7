//! Each task, in a scratch workspace and against a stand-in for the site.

mod account;
mod all;
mod background;
mod builds;
mod calendar;
#[cfg(unix)]
mod compare;
mod download;
mod hand_over;
mod letters;
mod lock_out;
mod manual;
mod new;
mod one_text;
mod other_account;
mod prebuilt;
mod released;
mod repository;
mod restore;
mod run;
mod scratch;
#[cfg(unix)]
mod sequences;
#[cfg(unix)]
mod shipped;
mod sites_input;
mod snapshots;
mod stand_in;
mod submit;
mod token;
#[cfg(unix)]
mod unix;
#[cfg(all(target_os = "linux", target_env = "gnu", target_pointer_width = "64"))]
mod unlock;
#[cfg(unix)]
mod upgrade;
mod years;
