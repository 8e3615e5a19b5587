use crate::present::paint::fonts::{Font, warning};

#[test]
fn a_minus_sign_is_drawn_as_a_dash() {
    let dash = Font::Bold.outline("\u{2212}").unwrap().bounds();
    assert!(dash.width() > 2.0 * dash.height());
}

#[test]
fn an_accent_typed_apart_joins_its_letter() {
    let [apart, whole] = ["e\u{301}", "é"].map(|text| Font::Sans.outline(text).unwrap().bounds());
    assert!((apart.top() - whole.top()).abs() < 0.01 && (apart.right() - whole.right()).abs() < 0.01);
    assert_eq!(warning(["e\u{301}", "Имена", ""].into_iter()), None);
}

#[test]
fn a_letter_in_no_font_is_told_of() {
    let told = warning(["Grak", "a\u{378}\nغ"].into_iter()).unwrap();
    assert!(told.contains("no font") && told.contains("U+0378"), "{told}");
}

#[test]
fn far_names_are_shaped_unless_the_system_has_no_font_for_them() {
    let width = |text| Font::Bold.width(text, 1.0);
    // Joined, the two are narrower than apart.
    assert!(warning(["سس"].into_iter()).is_some() || width("سس") < 1.9 * width("س"));
    assert!(warning(["勇者"].into_iter()).is_some() || Font::Bold.outline("勇") != Font::Bold.outline("者"));
    let lines = Font::Bold.wrap(&"宝箱".repeat(10), 1.0, 5.0);
    assert!(lines.concat() == "宝箱".repeat(10) && lines.iter().all(|line| Font::Bold.width(line, 1.0) <= 5.0));
}

#[test]
fn lines_break_between_words_and_a_long_word_is_kept_whole() {
    assert_eq!(Font::Sans.wrap(" to  be\nor incomprehensibly not", 2.0, 8.0), ["to be or", "incomprehensibly", "not"]);
    assert_eq!((Font::Sans.wrap("", 1.0, 1.0).len(), Font::Sans.width("", 1.0)), (0, 0.0));
}
