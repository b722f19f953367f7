//! Errors and notes on standard error.

use std::io::Write;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::parse_error::ParseError;

pub(crate) fn note(message: &str) {
    print(&visible(message));
}

/// Prints the `message` after two seconds, unless the result has been dropped by then.
pub fn note_if_slow(message: String) -> Sender<()> {
    note_after(Duration::from_secs(2), message)
}

/// Prints the `message` after the `delay`, unless the result has been dropped by then.
pub(crate) fn note_after(delay: Duration, message: String) -> Sender<()> {
    let (running, end) = mpsc::channel();
    // The work can do without the note, if there is no room for a thread.
    let _ = thread::Builder::new().stack_size(256 << 10).spawn(move || {
        if end.recv_timeout(delay) == Err(RecvTimeoutError::Timeout) {
            note(&message);
        }
    });
    running
}

/// Prints an error, and returns its `message` for the report.
pub(crate) fn error(message: &str) -> String {
    print(&render(Group::with_title(Level::ERROR.primary_title(visible(message)))));
    message.to_owned()
}

/// Prints why `source` could not be loaded, and returns that as one line.
pub(crate) fn load_error(source: &str, failure: &anyhow::Error) -> String {
    match failure.downcast_ref() {
        Some(fault) => parse_error(source, fault, None),
        None => error(&format!("{source}: {failure:#}")),
    }
}

/// Prints the line of `source` with a caret under the `fault`, and returns the error as one line.
pub(crate) fn parse_error(source: &str, fault: &ParseError, help: Option<String>) -> String {
    let ParseError { line, column, expected, context, .. } = fault;
    let title = Level::ERROR.primary_title(format!("expected {expected}"));
    print(&render_fault(Group::with_title(title), source, fault, help));
    let context = context.as_ref().map(|context| format!(" ({context})")).unwrap_or_default();
    format!("{source}:{line}:{column}: expected {expected}{context}")
}

/// The line of `source` with a caret under the `fault`, with no title or colours, for a test's panic.
pub(crate) fn plain_excerpt(source: &str, fault: &ParseError) -> String {
    let text = render_fault(Group::with_level(Level::ERROR), source, fault, None);
    anstream::adapter::strip_str(&text).to_string()
}

fn render_fault(head: Group<'_>, source: &str, fault: &ParseError, help: Option<String>) -> String {
    let ParseError { line, column, excerpt, context, .. } = fault;
    let [before, after] = excerpt.each_ref().map(|text| visible(text));
    let faulty_length = after.chars().next().map_or(0, char::len_utf8);
    let caret = AnnotationKind::Primary.span(before.len()..before.len() + faulty_length);
    let caret = caret.label(context.as_deref().map(visible));
    let path = visible(source);
    let snippet = Snippet::source(format!("{before}{after}")).path(&path).line_start(*line);
    let helps = fault.help.into_iter().chain(help.as_deref());
    let helps = helps.map(|help| Level::HELP.message(visible(help)));
    let rendered = render(head.element(snippet.annotation(caret)).elements(helps));

    // The renderer counts the column in the excerpt, which may be cut short or have characters spelt
    // out. The user's editor needs the column in the whole line.
    let place_in_excerpt = format!("{path}:{line}:{}", before.chars().count() + 1);
    rendered.replacen(&place_in_excerpt, &format!("{path}:{line}:{column}"), 1)
}

fn render(group: Group<'_>) -> String {
    // An excerpt is short already, and must not be cut again.
    Renderer::styled().term_width(usize::from(u16::MAX)).render(&[group])
}

/// Prints to standard error, without colours where they are not wanted. If that stream is closed,
/// the day goes on, as its answers may still be read.
fn print(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// The `text` with an escape, such as `\u{1b}`, for each character that a terminal would obey or hide.
pub fn visible(text: &str) -> String {
    let spell = |c: char| match c {
        '\t' | '\n' | '\\' | '\'' | '"' => c.to_string(),
        // These are the no-break spaces.
        '\u{a0}' | '\u{2007}' | '\u{202f}' => " ".to_owned(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(spell).collect()
}
