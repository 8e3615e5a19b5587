use crate::present::narrate::manual::{PAGES, RULES, rules_on};

#[test]
fn a_section_with_an_id_becomes_unwrapped_paragraphs() {
    let page = "# Page\r\n\r\n## Aside\r\nNo rule.\r\n\r\n## Leap (`leap`)\r\n\r\nOne\r\n`two`.\r\n\r\nThree.\r\n";
    assert_eq!(rules_on(page).collect::<Vec<_>>(), [("leap", ("Leap", "One two.\n\nThree.".to_owned()))]);
}

#[test]
fn no_id_has_two_sections() {
    let sections = PAGES.files().filter_map(|page| page.contents_utf8()).flat_map(rules_on).count();
    assert_eq!(sections, RULES.len());
}
