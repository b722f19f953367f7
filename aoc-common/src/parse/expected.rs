//! What could have stood where a rule failed, and how to say so.

use itertools::Itertools;
use nom::error::ErrorKind;

/// What a rule wanted. Most kinds hold the words that follow "expected" in the message.
///
/// With `repr(usize)` the discriminant fills a machine word, which makes a rule's result fast to copy.
#[derive(Clone, Copy)]
#[repr(usize)]
pub(super) enum Expected {
    Thing(&'static str),
    Literal(&'static str),
    Char(char),
    LineEnd(&'static str),
    /// nom does not say what its `tag`, `one_of` or `multispace1` wanted, so it may be a line end.
    Unknown(&'static str),
    /// The text that nom's `take_until` looks for.
    Delimiter(&'static str),
    /// Too much text for nom's `eof`, or too little for its `anychar` or `take`.
    Length(&'static str),
    /// A value that nom's `verify` or `map_res` takes.
    Valid,
    /// The text is well formed, but its value is not allowed.
    Allowed(&'static str),
    InRange(fn() -> String),
    NotNegative,
    Count {
        wanted: usize,
        found: usize,
    },
}

impl Expected {
    pub const NUMBER: Self = Self::Thing("a number");
    pub const SPACE: Self = Self::Thing("a space");
    pub const LINE_END: Self = Self::LineEnd("the end of the line");

    /// The same kind of failure in other words, so that a `context` changes nothing but the message.
    pub fn renamed(self, what: &'static str) -> Self {
        match self {
            Self::Delimiter(_) => Self::Delimiter(what),
            Self::Length(_) => Self::Length(what),
            _ if self.is_line_end() => Self::LineEnd(what),
            _ if self.may_hold_line_end() => Self::Unknown(what),
            _ => Self::Thing(what),
        }
    }

    /// Whether the message should name this alone, and no other choice at the same place.
    #[inline(always)]
    pub fn is_verdict(self) -> bool {
        matches!(self, Self::Allowed(_) | Self::InRange(_) | Self::NotNegative | Self::Count { .. })
    }

    /// Whether a value was read, and then refused.
    #[inline(always)]
    pub fn is_refusal(self) -> bool {
        self.is_verdict() || matches!(self, Self::Valid)
    }

    #[inline(always)]
    pub fn is_line_end(self) -> bool {
        match self {
            Self::Literal(text) => matches!(text.as_bytes(), [b'\n' | b'\r', ..]),
            _ => matches!(self, Self::LineEnd(_)),
        }
    }

    pub fn may_hold_line_end(self) -> bool {
        match self {
            Self::Literal(text) => text.contains('\n'),
            _ => matches!(self, Self::Unknown(_) | Self::Delimiter(_)),
        }
    }

    pub fn describe(self) -> String {
        match self {
            Self::Thing(what) | Self::LineEnd(what) | Self::Unknown(what) => what.to_owned(),
            Self::Delimiter(what) | Self::Length(what) | Self::Allowed(what) => what.to_owned(),
            Self::Literal(text) => format!("`{}`", text.replace('\n', "\\n").replace('\r', "\\r")),
            Self::Char(c) => format!("`{}`", c.escape_debug()),
            Self::Valid => "a valid value".to_owned(),
            Self::NotNegative => "a number that is not negative".to_owned(),
            Self::InRange(describe) => describe(),
            Self::Count { wanted: 1, found } => format!("1 item, not {found}"),
            Self::Count { wanted, found } => format!("{wanted} items, not {found}"),
        }
    }
}

impl From<ErrorKind> for Expected {
    #[inline]
    fn from(kind: ErrorKind) -> Self {
        use ErrorKind::*;
        const CHARACTER: &str = "one of the characters allowed here";
        Self::Thing(match kind {
            CrLf => return Self::LINE_END,
            Tag => return Self::Unknown("the fixed text that belongs here"),
            TakeUntil => return Self::Delimiter("text that ends with its delimiter"),
            MapOpt | MapRes | Not | Verify => return Self::Valid,
            Alpha => "a letter",
            Digit => "a digit",
            HexDigit => "a hexadecimal digit",
            AlphaNumeric => "a letter or a digit",
            Float => "a number",
            Space => "a space",
            MultiSpace => return Self::Unknown("a space"),
            OneOf | IsA => return Self::Unknown(CHARACTER),
            Char | NoneOf | IsNot | Satisfy | OctDigit | BinDigit | TakeWhile1 | TakeWhileMN
            | TakeTill1 => CHARACTER,
            Eof | Complete => return Self::Length("text of another length"),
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
        })
    }
}

/// Joins the choices as `a, b or c`. It leaves out one that another's text already lists.
pub(super) fn describe_all(choices: &[Expected]) -> String {
    if let Some(verdict) = choices.iter().find(|choice| choice.is_verdict()) {
        return verdict.describe();
    }
    let all = choices.iter().map(|choice| choice.describe()).unique().collect_vec();
    let is_spelt_out = |one: &String| {
        let lists = all.iter().filter(|&other| other != one);
        lists
            .flat_map(|list| list.split(", ").flat_map(|part| part.split(" or ")))
            .contains(&&**one)
    };
    match &all.iter().filter(|one| !is_spelt_out(one)).collect_vec()[..] {
        [others @ .., last] if !others.is_empty() => {
            format!("{} or {last}", others.iter().join(", "))
        }
        one => one.iter().join(""),
    }
}
