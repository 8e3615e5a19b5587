//! Figures, and the pictures that take their place.

use std::path::Path;
use std::sync::Arc;

use crate::battle::CreatureId;
use crate::content::{self, Appearance, Draft, Encounter, Library, Rules, catalogue};
use crate::present::paint::canvas::{blank, solid};
use crate::present::paint::palette::Palette;
use crate::present::paint::*;
use crate::rules;

const POSTURES: [Posture; 3] = [Posture::Standing, Posture::Prone, Posture::Down];
const MAGENTA: Colour = Colour::hex(0xff00ff);

fn level(creatures: &[&str]) -> String {
    let placed = creatures.iter().zip(["A1", "C1", "E1"]).map(|(keys, at)| format!("({keys}, side: {at}, at: {at})"));
    format!(
        r#"(format: 1, name: "Yard", map: ["......", "......"], creatures: [{}])"#,
        placed.collect::<Vec<_>>().join(",")
    )
}

fn look(keys: &str) -> TokenLook {
    let level = Encounter::read("", &level(&[keys]), Library::shipped()).unwrap_or_else(|faults| panic!("{faults}"));
    TokenLook::of_placement(&level.creatures[0])
}

fn drawn(look: &TokenLook) -> Pixmap {
    standee(look, Posture::Standing, 1.0, 24.0).picture
}

fn has_magenta(picture: &Pixmap) -> bool {
    picture.pixels().iter().any(|it| (it.red(), it.green(), it.blue()) == (255, 0, 255))
}

/// How far its strongest colour is from grey.
fn strength(picture: &Pixmap) -> u8 {
    let channels = picture.pixels().iter().map(|it| [it.red(), it.green(), it.blue()]);
    channels.map(|[r, g, b]| r.max(g).max(b) - r.min(g).min(b)).max().unwrap()
}

fn assert_all_differ(pictures: impl Iterator<Item = (&'static str, Pixmap)>) {
    let pictures: Vec<_> = pictures.collect();
    for (place, (name, picture)) in pictures.iter().enumerate() {
        let same = pictures[..place].iter().find(|other| other.1 == *picture).map(|other| other.0);
        assert_eq!(same, None, "{name}");
    }
}

#[test]
fn every_stock_figure_plan_head_and_weapon_has_a_picture_of_its_own() {
    for figure in Appearance::stock_names().filter_map(Appearance::stock) {
        assert!(catalogue::heads().any(|head| head == figure.head), "{figure:?}");
        assert!(figure.extras.iter().all(|extra| catalogue::slot_of(extra).is_some()), "{figure:?}");
    }
    assert_all_differ(Appearance::stock_names().map(|name| (name, drawn(&TokenLook::stock(name, 0)))));
    let orc = |key: &str, name| (name, drawn(&look(&format!(r#"kind: "orc", {}"#, key.replace('?', name)))));
    assert_all_differ(catalogue::plans().map(|plan| orc(r#"figure: (plan: "?")"#, plan)));
    assert_all_differ(catalogue::heads().map(|head| orc(r#"figure: (head: "?")"#, head)));
    let glyphs = content::GLYPHS.into_iter().take_while(|&glyph| glyph != "claw");
    assert_all_differ(glyphs.map(|glyph| orc(r#"weapons: [(kind: "longsword", glyph: "?")]"#, glyph)));
    assert!(catalogue::plans().count() >= 25);
}

#[test]
fn every_extra_and_weapon_shows_on_some_body() {
    let picture = |plan: &str, keys: &str| {
        drawn(&look(&format!(r#"kind: "zombie", figure: (plan: "{plan}", head: "human", with: [{keys}])"#)))
    };
    let plans = ["humanoid", "fiend", "brute", "lizard", "feline", "ape"].map(|plan| (plan, picture(plan, "")));
    for extra in catalogue::extras() {
        let shown = plans.iter().filter(|(plan, bare)| picture(plan, &format!("{extra:?}")) != *bare);
        assert_ne!(shown.count(), 0, "{extra}");
    }
    let bare = drawn(&look(r#"kind: "orc", weapons: ["slam"]"#));
    for weapon in Library::shipped().weapons().filter(|it| !matches!(it.grip, content::Grip::Natural { .. })) {
        let armed = drawn(&look(&format!(r#"kind: "orc", weapons: ["{}"]"#, weapon.kind)));
        assert_eq!(armed == bare, weapon.glyph == "fist", "{}", weapon.kind);
    }
}

#[test]
fn every_plan_is_as_tall_as_it_says_and_lies_lower_and_is_drained_when_it_falls() {
    for plan in catalogue::plans() {
        let look = look(&format!(r#"kind: "zombie", figure: (plan: "{plan}", skin: "red", with: [])"#));
        let [standing, prone, down] = POSTURES.map(|posture| standee(&look, posture, 1.0, 48.0));
        assert!((0.85..1.3).contains(&(standing.foot.y / 48.0 / look.height(1.0))), "{plan}: {}", standing.foot.y);
        assert!(prone.foot.y < standing.foot.y * 0.9 && down.foot.y < standing.foot.y * 0.9, "{plan}");
        assert!(strength(&prone.picture) > 100 && strength(&down.picture) < 60, "{plan}");
    }
}

#[test]
fn figures_have_their_true_size() {
    for (kind, side, height) in
        [("imp", 1, 0.6), ("goblin", 1, 0.95), ("orc", 1, 1.3), ("ogre", 2, 2.1), ("cloud-giant", 3, 3.0)]
    {
        let tall = look(&format!("kind: {kind:?}, size: \"medium\"")).height(side as f32);
        let own = TokenLook::of_creature(&Library::shipped().creature(kind).unwrap(), 0).height(side as f32);
        assert!((own / height - 1.0).abs() < 0.06 && own <= tall, "{kind}: {own}");
    }
}

#[test]
fn armor_and_shields_show_and_a_shield_is_put_away_for_a_two_handed_weapon() {
    let with = |keys| (keys, drawn(&look(&format!(r#"kind: "hobgoblin", {keys}"#))));
    let suits = ["armor: None", "armor: leather", "armor: chainmail", r#"armor: "splint-mail""#, "shield: None"];
    assert_all_differ(suits.into_iter().map(with));
    assert!(with("weapons: [greatsword]").1 == with("weapons: [greatsword], shield: None").1);
}

#[test]
fn everyone_begins_a_fight_as_the_lists_show_them() {
    for library in Rules::ALL.map(|rules| Library::shipped().of(rules)) {
        for creature in library.creatures() {
            let battle = rules::alone(creature.clone());
            assert_eq!(
                TokenLook::of(battle.fighter(CreatureId(0))),
                TokenLook::of_creature(creature, 0),
                "{}",
                creature.kind
            );
        }
    }
}

#[test]
fn twins_carry_the_numbers_of_their_names() {
    let text = level(&[r#"kind: "orc""#, r#"kind: "fighter-4""#, r#"kind: "orc""#]);
    let battle = rules::start(Arc::new(Encounter::read("", &text, Library::shipped()).unwrap()));
    let looks = [0, 1, 2].map(|id| TokenLook::of(battle.fighter(CreatureId(id))));
    assert_eq!(looks.each_ref().map(|look| look.number), [Some(1), None, Some(2)]);
    let numbered = |number| {
        let mut look = looks[0].clone();
        look.number = number;
        ("a number", token(&look, Palette::Usual, 40))
    };
    assert_all_differ([None, Some(1), Some(2), Some(12), Some(u16::MAX)].into_iter().map(numbered));
}

/// A level whose orc has this token, in a folder with a picture that is opaque and one that is a block on nothing.
fn with_token(folder: &Path, token: &str) -> std::path::PathBuf {
    let (mut opaque, mut block) = (blank(60, 40), blank(100, 100));
    opaque.fill(solid(MAGENTA));
    block.draw_pixmap(20, 30, opaque.as_ref(), &Default::default(), Default::default(), None);
    opaque.save_png(folder.join("opaque.png")).unwrap();
    block.save_png(folder.join("block.png")).unwrap();
    std::fs::write(folder.join("yard.ron"), level(&[&format!("kind: \"orc\",\n token: {token:?}")])).unwrap();
    folder.join("yard.ron")
}

#[test]
fn a_picture_takes_the_figures_place() {
    let folder = tempfile::tempdir().unwrap();
    let [opaque, block, lost] = ["opaque.png", "block.png", "lost.png"].map(|token| {
        let draft = Draft::open(with_token(folder.path(), token)).unwrap();
        TokenLook::of_placement(&draft.encounter(Library::shipped()).unwrap().creatures[0])
    });
    for look in [&opaque, &block] {
        let shown = POSTURES.map(|posture| has_magenta(&standee(look, posture, 1.0, 48.0).picture));
        assert!(shown == [true, true, false] && has_magenta(&token(look, Palette::Usual, 32)));
    }
    let (card, cut) = (drawn(&opaque), drawn(&block));
    assert!(card.height() > card.width() && card.pixel(0, 0).unwrap().alpha() == 0, "a card with round corners");
    assert!((cut.width() as f32 / cut.height() as f32 - 1.5).abs() < 0.1, "the block without its margins");
    assert!(drawn(&lost) == drawn(&look(r#"kind: "orc""#)));
}

#[test]
fn a_bad_picture_is_told_with_its_place_and_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    blank(4, 4).save_png(folder.path().join("clear.png")).unwrap();
    let told = |token| content::check_tokens(&with_token(folder.path(), token), token_fault).to_string();
    assert_eq!(told("block.png"), "");
    for (token, cause) in [("lost.png", "cannot read"), ("yard.ron", "not a PNG"), ("clear.png", "wholly transparent")]
    {
        assert!(told(token).contains("yard.ron:2:9") && told(token).contains(cause), "{}", told(token));
    }
}
