//! What could have stood where a rule failed, and how to say so.

use itertools::Itertools;
use nom::error::ErrorKind;

/// Its fields are whole words, so that a value which shares a `Result` with it is not split up.
#[derive(Clone, Copy)]
#[repr(usize)]
pub(super) enum Expected {
    Thing(&'static str),
    Literal(&'static str),
    Char(char),
    LineEnd,
    /// The text of one of nom's `tag`s, which nom does not pass on.
    Tag,
    /// Nor does it for `take_until`.
    Delimiter,
    /// Too much text for nom's `eof`, or too little for its `anychar` or `take`.
    Length,
    /// A character from a list that may hold a line end, as `multispace1`'s does.
    Listed(&'static str),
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

    /// Whether it says all there is to say, whatever else could have come.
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
            _ => matches!(self, Self::LineEnd),
        }
    }

    pub fn may_hold_line_end(self) -> bool {
        match self {
            Self::Literal(text) => text.contains('\n'),
            _ => matches!(self, Self::Tag | Self::Delimiter | Self::Listed(_)),
        }
    }

    pub fn describe(self) -> String {
        match self {
            Self::Thing(what) | Self::Listed(what) | Self::Allowed(what) => what.to_owned(),
            Self::Literal(text) => format!("`{}`", text.replace('\n', "\\n").replace('\r', "\\r")),
            Self::Char(c) => format!("`{}`", c.escape_debug()),
            Self::LineEnd => "the end of the line".to_owned(),
            Self::Tag => "the fixed text that belongs here".to_owned(),
            Self::Delimiter => "text that ends with its delimiter".to_owned(),
            Self::Length => "text of another length".to_owned(),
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
            CrLf => return Self::LineEnd,
            Tag => return Self::Tag,
            TakeUntil => return Self::Delimiter,
            MapOpt | MapRes | Not | Verify => return Self::Valid,
            Alpha => "a letter",
            Digit => "a digit",
            HexDigit => "a hexadecimal digit",
            AlphaNumeric => "a letter or a digit",
            Float => "a number",
            Space => "a space",
            MultiSpace => return Self::Listed("a space"),
            OneOf | IsA => return Self::Listed(CHARACTER),
            Char | NoneOf | IsNot | Satisfy | OctDigit | BinDigit | TakeWhile1 | TakeWhileMN
            | TakeTill1 => CHARACTER,
            Eof | Complete => return Self::Length,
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

/// `a, b or c`. One that another spells out, as a rule's context may, stands once.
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
