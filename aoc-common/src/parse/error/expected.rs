//! What could have stood where a rule failed, and how to say so.

use itertools::Itertools;
use nom::error::ErrorKind;

pub(crate) const ANOTHER_LINE: &str = "another line";

/// What a rule wanted. Most kinds hold the words that follow "expected" in the message.
///
/// With `repr(usize)` the discriminant fills a machine word, which makes a rule's result fast to copy.
#[derive(Clone, Copy)]
#[repr(usize)]
pub(crate) enum Expected {
    /// Something described in words, such as "a number".
    Thing(&'static str),
    /// Exactly this text.
    Literal(&'static str),
    Char(char),
    /// One of nom's own rules, which say no more than their kind.
    Nom(ErrorKind),
    /// A value that nom's `verify` or `map_res` takes.
    Valid,
    /// The text is well formed, but its value is not allowed.
    Allowed(&'static str),
    /// A number that fits its type. The function puts that type's range into words.
    InRange(fn() -> String),
    NotNegative,
    /// A list of another length.
    Count {
        wanted: usize,
        found: usize,
    },
}

impl Expected {
    pub const NUMBER: Self = Self::Thing("a number");
    pub const SPACE: Self = Self::Thing("a space");
    pub const END_OF_LINE: Self = Self::Thing("the end of the line");

    /// Whether the message should name this alone, and no other choice at the same place.
    #[inline(always)]
    pub fn hides_other_choices(self) -> bool {
        matches!(self, Self::Allowed(_) | Self::InRange(_) | Self::NotNegative | Self::Count { .. })
    }

    /// Whether a value was read, and then refused.
    #[inline(always)]
    pub fn is_refusal(self) -> bool {
        self.hides_other_choices() || matches!(self, Self::Valid)
    }

    /// Whether the rule may have wanted a line end. nom does not say what its `tag` or `one_of`
    /// wanted, so those count too.
    pub fn may_be_line_end(self) -> bool {
        use ErrorKind::*;
        match self {
            Self::Literal(text) => text.starts_with(['\n', '\r']),
            Self::Char(c) => matches!(c, '\n' | '\r'),
            _ => matches!(self, Self::Nom(CrLf | MultiSpace | Tag | OneOf | IsA)),
        }
    }

    pub fn describe(self) -> String {
        match self {
            Self::Thing(what) | Self::Allowed(what) => what.to_owned(),
            Self::Literal(text) => format!("`{}`", text.replace('\n', "\\n").replace('\r', "\\r")),
            Self::Char(c) => format!("`{}`", c.escape_debug()),
            Self::Nom(kind) => describe_nom_error(kind).to_owned(),
            Self::Valid => "a valid value".to_owned(),
            Self::NotNegative => "a number that is not negative".to_owned(),
            Self::InRange(describe) => describe(),
            Self::Count { wanted: 1, found } => format!("1 item, not {found}"),
            Self::Count { wanted, found } => format!("{wanted} items, not {found}"),
        }
    }
}

fn describe_nom_error(kind: ErrorKind) -> &'static str {
    use ErrorKind::*;
    match kind {
        CrLf => "a line end",
        Tag => "the fixed text that belongs here",
        TakeUntil => "text that ends with its delimiter",
        Alpha => "a letter",
        Digit => "a digit",
        HexDigit => "a hexadecimal digit",
        AlphaNumeric => "a letter or a digit",
        Float => "a number",
        Space | MultiSpace => "a space",
        Char | OneOf | NoneOf | IsA | IsNot | Satisfy | OctDigit | BinDigit | TakeWhile1
        | TakeWhileMN | TakeTill1 => "one of the characters allowed here",
        Eof | Complete => "text of another length",
        Many
        | Many0
        | Many1
        | Many0Count
        | Many1Count
        | ManyMN
        | ManyTill
        | Fold
        | SeparatedList
        | SeparatedNonEmptyList => "an item that is not empty",
        _ => "something else",
    }
}

/// Joins the choices as `a, b or c`.
pub(super) fn describe_choices(choices: &[Expected]) -> String {
    if let Some(choice) = choices.iter().find(|choice| choice.hides_other_choices()) {
        return choice.describe();
    }
    let descriptions = choices.iter().map(|choice| choice.describe()).unique().collect_vec();
    match &descriptions[..] {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} or {last}", others.join(", ")),
    }
}
