//! Values are cut out of a text without the parser, so every way to write RON has to come out as the parser has it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::content::*;

fn leaves(source: &Source) -> String {
    let leaves = source.root().leaves("").into_iter().map(|(key, _, text)| format!("{key}={text}"));
    leaves.collect::<Vec<_>>().join(" ")
}

#[test]
fn every_spelling_of_ron_gives_its_values() {
    for (ron, expected) in [
        (
            "(a: 1, b: [x, \"y z\",], c: {\"d\": -2.5, e: None}, f: (), g: (3, 4))",
            "a=1 b=x b=y z d=-2.5 e=None f=() g=3 g=4",
        ),
        ("// (\n/* ( /* ] */ \" */ ( // \"\n a /* : */ : /* , */ 1 /* ) */ // ,\n /**/ , b: 2 // )\n) // ]", "a=1 b=2"),
        (r#"(a: "), // \" \\", b: "\u{e9}\n", c: "/*", d: "")"#, "a=), // \" \\ b=é\n c=/* d="),
        (r###"(a: r"\", b: r##"a"#, ("##, r#type: r#x, c: {r#"k"#: r})"###, r##"a=\ b=a"#, ( type=r#x r#"k"#=r"##),
        (r#"(a: ',', b: '"', c: '\'', d: ')')"#, "a=, b=\" c=' d=)"),
        ("(a: Some(1), b: Some /* ( */ ( Some([2]), ), c: Something, d: Somewhere(e: 3))", "a=1 b=2 c=Something e=3"),
        ("#![enable(implicit_some)] // (\n# ! [enable(unwrap_newtypes)]\nLevel /* ( */ (a: Spot (1))", "a=1"),
        ("(\u{200e}é\u{85}:\u{2028}鬼 /**/\u{200f},b:1\u{200e})", "é=鬼 b=1"),
    ] {
        assert_eq!(leaves(&Source::new("", ron).unwrap_or_else(|why| panic!("{ron}: {why}"))), expected);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_list_has_the_items_that_the_parser_finds(
        items in prop::collection::vec(r##"( |//[,"\]]\n|/\*[,"\]]\*/)?(r|1|'[",\]]'|"([,\]/'é]|\\["\\]){0,3}"|r#"[",\\]{0,2}"#|\(a: \[1, "\)"\]\))( |//[,"\]]\n|/\*[,"\]]\*/){0,2}"##, 0..5),
    ) {
        let text = format!("[{}]", items.join(","));
        let Ok(parsed) = ron::from_str::<Vec<&ron::value::RawValue>>(&text) else { return Ok(()) };
        let source = Source::new("", &text).unwrap();
        let cut: Vec<_> = source.root().list(9, "").unwrap().into_iter().map(Node::ron).collect();
        prop_assert_eq!(cut, parsed.iter().map(|it| it.trim().get_ron()).collect::<Vec<_>>());
    }

    #[test]
    fn text_that_is_not_ron_is_cut_without_a_panic(text in r##"([\[\](){}",:/*\\'#!r \né]|Some){0,12}"##) {
        leaves(&Source::shipped("", &text));
    }

    #[test]
    fn words_are_the_same_if_they_fold_alike(one in "[sSßſ_ –\t-]{0,3}", other in "[sSßſt_ –-]{0,3}") {
        let slowly = |word: &str| fold(&format!("{word}–"));
        prop_assert_eq!(fold(&one), slowly(&one));
        prop_assert_eq!(is_same_word(&one, &other), slowly(&one) == slowly(&other));
        prop_assert_eq!(words::initial(&one), slowly(&one).bytes().next().unwrap_or(0));
    }
}
