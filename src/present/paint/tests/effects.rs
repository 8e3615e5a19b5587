//! Floating words, and the looks of spells.

use crate::content::{Library, Rules};
use crate::grid::Map;
use crate::present::paint::palette::TEXT;
use crate::present::paint::{Angle, Effect, Element, Font, Mark, Point, Projection, Region, Shape, Spot, Word};

/// The top-left and bottom-right corners of the number of each word, which is over a figure at this x.
fn boxes(angle: Angle, top: f32, words: &[(f32, f32)]) -> Vec<[Point; 2]> {
    let word = |&(x, share): &(f32, f32)| {
        let head = Spot { at: Point::new(x, 1.5), height: 0.0, flier: None, lift: 1.0 };
        Word { head, side: 1.0, number: "−1000".into(), text: String::new(), colour: TEXT, share, rises: true }
    };
    let (map, words) = (Map::new(4, 4), words.iter().map(word).collect());
    let shapes = Mark::Effect(Effect::Words { words, size: 0.5, top }).shapes(&Projection::new(
        &map,
        Region::whole(&map),
        angle,
    ));
    let corners = |shape| match shape {
        Shape::Text { at, text, size, colour: TEXT, .. } => {
            Some([at.offset(0.0, -size / 2.0), at.offset(Font::Bold.width(&text, size), size / 2.0)])
        }
        _ => None,
    };
    shapes.into_iter().filter_map(corners).collect()
}

#[test]
fn words_rise_straight_up_the_picture_and_keep_clear_of_each_other_from_every_side() {
    for angle in (0..4).map(Angle::Turned).chain([Angle::Flat]) {
        let [young, old] = [0.0, 0.5].map(|share| boxes(angle, -99.0, &[(1.5, share)])[0][0]);
        assert!(old.x == young.x && old.y < young.y, "{angle:?}");
        let heap = boxes(angle, -99.0, &[(1.5, 0.2), (2.5, 0.1), (1.5, 0.0), (1.5, 0.0), (2.5, 0.0)]);
        assert_eq!(heap.len(), 5);
        for (place, [min, max]) in heap.iter().enumerate() {
            let is_clear = |[a, b]: &[Point; 2]| b.x <= min.x || max.x <= a.x || b.y <= min.y || max.y <= a.y;
            assert!(heap[..place].iter().all(is_clear), "{angle:?}");
        }
    }
}

#[test]
fn a_word_stays_in_the_window_where_a_head_touches_its_top() {
    // The feet are drawn at 1.2, and the head at 0.2.
    assert!(boxes(Angle::Turned(0), 0.1, &[(1.5, 0.0)])[0][0].y > 0.1);
}

#[test]
fn a_spell_looks_like_its_effect_in_every_ruleset() {
    for (rules, cold, cure) in [
        (Rules::D20, "cone-of-cold", "cure-light-wounds"),
        (Rules::Undnd, "ice-storm", "cure-light-wounds"),
        (Rules::Fifth, "ray-of-frost", "cure-wounds"),
    ] {
        let library = Library::shipped().of(rules);
        let looks = ["fireball", cold, "lightning-bolt", cure, "magic-missile"]
            .map(|kind| Element::of(library.spells().find(|spell| spell.kind == kind).unwrap()));
        assert_eq!(looks, [Element::Fire, Element::Cold, Element::Lightning, Element::Healing, Element::Other]);
    }
}
