//! Errors and notes on standard error.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::fault::ParseError;
use crate::input::Refusal;

pub(crate) fn note(message: &str) {
    print(&visible(message));
}

/// Prints an error, and returns it as one line.
pub(crate) fn error(message: &str) -> String {
    print(&render(Group::with_title(Level::ERROR.primary_title(visible(message)))));
    message.to_owned()
}

/// Prints why `source` could not be loaded, and returns that as one line.
pub(crate) fn load_error(source: &str, failure: &anyhow::Error) -> String {
    if let Some(Refusal { cause, cure }) = failure.downcast_ref() {
        let cure =
            failure.chain().skip(1).fold(cure.to_string(), |cure, why| format!("{cure}: {why}"));
        let title = Level::ERROR.primary_title(visible(&format!("{source} {cause}")));
        print(&render(title.element(Level::HELP.message(visible(&cure)))));
        format!("{source} {cause}; {cure}")
    } else if let Some(fault) = failure.downcast_ref() {
        parse_error(source, fault, None)
    } else {
        error(&format!("cannot read {source}: {failure:#}"))
    }
}

/// Prints the line of `source` with a caret under the `fault`, and returns the error as one line.
pub(crate) fn parse_error(source: &str, fault: &ParseError, help: Option<String>) -> String {
    print(&render_fault(source, fault, help));
    format!("{source}:{}:{}: expected {}", fault.line, fault.column, fault.expected)
}

/// The same line and caret as text with no colours, for a test's panic.
pub(crate) fn plain(source: &str, fault: &ParseError) -> String {
    anstream::adapter::strip_str(&render_fault(source, fault, None)).to_string()
}

fn render_fault(source: &str, fault: &ParseError, help: Option<String>) -> String {
    let ParseError { line, column, expected, excerpt, .. } = fault;
    let [left, right] = excerpt.each_ref().map(|text| visible(text));
    let caret = left.len()..left.len() + right.chars().next().map_or(0, char::len_utf8);
    let path = visible(source);
    // The renderer counts its column in the excerpt, which may be cut or spelt out.
    let [counted, exact] =
        [left.chars().count() + 1, *column].map(|x| format!("{path}:{line}:{x}"));
    let snippet = Snippet::source(left + &right).path(&path).line_start(*line);
    let helps = [fault.help, help.as_deref()];
    let group = Level::ERROR
        .primary_title(format!("expected {expected}"))
        .element(snippet.annotation(AnnotationKind::Primary.span(caret)))
        .elements(helps.into_iter().flatten().map(|help| Level::HELP.message(visible(help))));
    render(group).replacen(&counted, &exact, 1)
}

fn render(group: Group<'_>) -> String {
    // An excerpt is short already, and must not be cut again.
    Renderer::styled().term_width(usize::from(u16::MAX)).render(&[group])
}

/// anstream drops the colours where they are not wanted. A closed stream is no reason to stop.
fn print(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Spells out the characters that a terminal would obey or hide.
pub fn visible(text: &str) -> String {
    let spell = |c: char| match c {
        '\t' | '\n' | '\\' | '\'' | '"' => c.to_string(),
        '\u{a0}' | '\u{2007}' | '\u{202f}' => " ".to_owned(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(spell).collect()
}
