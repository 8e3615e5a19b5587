//! The tale of a fight.

use super::*;
use crate::present::narrate::{Episode, tale};

#[test]
fn a_fall_is_credited_to_whoever_pushed() {
    let mut battle = on_the_brink();
    battle.skip_to_turn(OGRE);
    // 2d8 + 7 − 3 DR is 13, the orc's Strength check of 3 fails DC 13 by 10, and the fall's 1d6 leaves it conscious.
    let events = act(&mut battle, &mut Log::default(), Verb::Attack(WeaponId::MAIN).at(ORC), &[10, 9, 1, 1]);
    let episode = |heading: &str, text: &str| Episode {
        heading: heading.to_owned(),
        text: text.to_owned(),
        creatures: vec![OGRE, ORC],
    };
    let told = [
        episode("Takedown", "Ogre dropped Orc."),
        episode("Best blow", "Ogre's greatclub did 13 to Orc."),
        episode("Longest fall", "Ogre knocked Orc 10 ft down into the chasm."),
    ];
    assert_eq!(tale(&battle, &events).episodes, told);
    assert_eq!(tale(&battle, &[]).episodes, []);
}

#[test]
fn a_whole_fight_is_told_briefly_and_everyone_who_is_down_is_counted() {
    for (battle, events) in whole_fights() {
        let episodes = tale(&battle, &events).episodes;
        assert!(episodes.len() <= 6 && episodes.iter().all(|it| it.text.len() < 200), "{episodes:?}");
        let is_complete = episodes.iter().all(|it| !it.text.contains("Others"));
        for who in battle.fighters().filter(|who| is_complete && !who.is_active()) {
            let is_told = |it: &Episode| it.heading.contains("akedown") && it.creatures[1..].contains(&who.id);
            assert!(episodes.iter().any(is_told), "{} in {episodes:?}", who.name());
        }
    }
}
