//! A puzzle's page.

use anyhow::{Context, Result, ensure};
use htmd::HtmlToMarkdown;
use htmd::element_handler::{Element, HandlerResult, Handlers};
use itertools::Itertools;
use oxiri::{Iri, IriRef};
use scraper::{ElementRef, Html, Node, Selector};
use xtask::store::saved::PART_TWO;

pub struct Page {
    /// Each part that is open.
    pub parts: Vec<Article>,
    /// The answers that the site has accepted, part 1's first.
    pub accepted: Vec<String>,
}

pub struct Article {
    pub markdown: String,
    /// The first code block, which is often the worked example.
    pub first_block: Option<String>,
    /// The last emphasised code, which is often the example's answer.
    pub last_emphasised: Option<String>,
}

impl Page {
    pub fn read(html: &str, url: &str) -> Result<Self> {
        let mut page = Html::parse_document(html);
        make_links_absolute(&mut page, &Iri::parse(url)?);
        let articles = select(&page, "article.day-desc");
        ensure!(!articles.is_empty(), "the site's reply holds no puzzle");
        ensure!(html.matches("</article>").count() >= articles.len(), "the page was cut off");
        let title = select(&page, "article.day-desc h2").first().map(text).unwrap_or_default();
        let title = title.split_whitespace().join(" ");
        let headings = [format!("# {}", title.trim_matches(['-', ' '])), PART_TWO.to_owned()];
        Ok(Self {
            parts: headings.iter().zip(&articles).map(article).try_collect()?,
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

fn article((heading, article): (&String, &ElementRef<'_>)) -> Result<Article> {
    let converter = HtmlToMarkdown::builder()
        .skip_tags(vec!["h2", "script", "style"])
        .add_handler(vec!["a", "b", "em", "i", "strong"], plain_in_code)
        .build();
    let body = converter.convert(article.inner_html()).context("cannot read the puzzle")?;
    let emphasised = selector(":not(pre) > code > em, em > code");
    Ok(Article {
        markdown: format!("{heading}\n\n{}\n", body.trim()),
        first_block: article.select(&selector("pre > code")).next().as_ref().map(text),
        last_emphasised: article.select(&emphasised).last().as_ref().map(text),
    })
}

/// Drops emphasis and links inside code, where Markdown's stars would pass for part of an example.
fn plain_in_code(handlers: &dyn Handlers, element: &Element<'_>) -> Option<HandlerResult> {
    if element.context.literal {
        Some(handlers.walk_children(element.node, element.context))
    } else {
        handlers.fallback(element)
    }
}

fn accepted(code: &ElementRef<'_>) -> Option<String> {
    let paragraph = text(&ElementRef::wrap(code.parent()?)?);
    let is_answer = paragraph.trim_start().starts_with("Your puzzle answer was");
    is_answer.then(|| text(code).trim().to_owned())
}

fn text(element: &ElementRef<'_>) -> String {
    element.text().collect()
}

pub fn select<'a>(page: &'a Html, css: &'static str) -> Vec<ElementRef<'a>> {
    page.select(&selector(css)).collect()
}

fn selector(css: &'static str) -> Selector {
    Selector::parse(css).expect("the selector is valid")
}
