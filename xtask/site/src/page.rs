//! A puzzle's page.

use anyhow::{Context, Result, ensure};
use htmd::HtmlToMarkdown;
use htmd::element_handler::{Element, HandlerResult, Handlers};
use itertools::Itertools;
use oxiri::{Iri, IriRef};
use scraper::{ElementRef, Html, Node, Selector};
use xtask::saved::PART_TWO;

pub struct Page {
    /// Each part that is open, as Markdown.
    pub parts: Vec<String>,
    /// The first code block, which is often the worked example.
    pub first_block: Option<String>,
    /// The answers that the site has accepted, part 1's first.
    pub accepted: Vec<String>,
}

impl Page {
    pub fn read(html: &str, url: &str) -> Result<Self> {
        let mut page = Html::parse_document(html);
        make_links_absolute(&mut page, &Iri::parse(url)?);
        let articles = select(&page, "article.day-desc");
        ensure!(!articles.is_empty(), "the site's reply holds no puzzle");
        ensure!(html.matches("</article>").count() >= articles.len(), "the page was cut off");
        let title = select(&page, "article.day-desc h2").first().map(text).unwrap_or_default();
        let headings = [format!("# {}", title.trim_matches(['-', ' '])), PART_TWO.to_owned()];
        Ok(Self {
            parts: headings.iter().zip(&articles).map(markdown).try_collect()?,
            first_block: select(&page, "article.day-desc pre > code").first().map(text),
            accepted: select(&page, "p > code").iter().filter_map(accepted).collect(),
        })
    }
}

fn make_links_absolute(page: &mut Html, url: &Iri<&str>) {
    for node in page.tree.values_mut() {
        let Node::Element(element) = node else { continue };
        for (name, link) in &mut element.attrs {
            if matches!(&*name.local, "href" | "src")
                && let Ok(relative) = IriRef::parse(&**link)
                && let Ok(absolute) = url.resolve(&relative)
            {
                *link = absolute.as_str().into();
            }
        }
    }
}

fn markdown((heading, article): (&String, &ElementRef<'_>)) -> Result<String> {
    let converter = HtmlToMarkdown::builder()
        .skip_tags(vec!["h2", "script", "style"])
        .add_handler(vec!["a", "b", "em", "i", "strong"], plain_in_code)
        .build();
    let body = converter.convert(article.inner_html()).context("cannot read the puzzle")?;
    Ok(format!("{heading}\n\n{}\n", body.trim()))
}

/// In code, the stars of emphasis would pass for part of an example.
fn plain_in_code(handlers: &dyn Handlers, element: &Element<'_>) -> Option<HandlerResult> {
    if element.context.literal {
        Some(handlers.walk_children(element.node, element.context))
    } else {
        handlers.fallback(element)
    }
}

fn accepted(code: &ElementRef<'_>) -> Option<String> {
    let paragraph = text(&ElementRef::wrap(code.parent()?)?);
    paragraph.trim_start().starts_with("Your puzzle answer was").then(|| text(code))
}

fn text(element: &ElementRef<'_>) -> String {
    element.text().collect()
}

pub fn select<'a>(page: &'a Html, selector: &'static str) -> Vec<ElementRef<'a>> {
    page.select(&Selector::parse(selector).expect("the selector is valid")).collect()
}
