//! Reading dice, and what they can show.

use crate::dice::Dice;
use crate::dice::expression::BadDice;
#[test]
fn reads_dice_as_people_write_them() {
    assert_eq!(" 2D6 + 3".parse(), Ok(Dice { count: 2, sides: 6, plus: 3 }));
    assert_eq!("d4–1".parse(), Ok(Dice { count: 1, sides: 4, plus: -1 }));
    assert_eq!("7".parse(), Ok(Dice::constant(7)));
}

#[test]
fn refuses_nonsense_and_names_the_limit() {
    for text in ["", "d", "2d6+", "2d6+1+1", "six", "1 2d6", "0d6-3"] {
        assert_eq!(text.parse::<Dice>(), Err(BadDice::Unreadable), "{text}");
    }
    assert_eq!("1001d6".parse::<Dice>(), Err(BadDice::TooMany));
    assert_eq!("99999999999999999999d6".parse::<Dice>(), Err(BadDice::TooMany));
    assert_eq!("1-8".parse::<Dice>(), Err(BadDice::Range));
    assert_eq!("9999+1".parse::<Dice>(), Err(BadDice::Constant));
    assert_eq!("1d0".parse::<Dice>(), Err(BadDice::Sides));
}

#[test]
fn two_dice_make_a_triangle() {
    let ways: Vec<_> = Dice::new(2, 6).chances().iter().map(|chance| (chance * 36.0).round() as i32).collect();
    assert_eq!(ways, [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
}

#[test]
fn any_possible_total_can_be_shown_and_no_other() {
    let dice = Dice { count: 3, sides: 4, plus: 2 };
    for total in 5..=14 {
        let rolled = dice.showing(total).unwrap();
        assert_eq!(rolled.total(), total);
        assert!(rolled.faces.iter().all(|face| (1..=4).contains(face)));
    }
    assert_eq!((dice.showing(4), dice.showing(15)), (None, None));
}

#[test]
fn the_mean_with_a_minimum_agrees_with_the_chances() {
    for text in ["0", "5", "1d8", "3d1", "2d4-3", "3d6+1", "5d3", "10d6", "28d2", "4d100"] {
        let dice: Dice = text.parse().unwrap();
        for (times, plus, least) in [(1, 0, -99), (1, -4, 1), (2, -15, 0), (3, -100, 2), (1, -999, 0)] {
            let each = (dice.least()..).zip(dice.chances());
            let slowly: f64 = each.map(|(roll, chance)| chance * f64::from((times * roll + plus).max(least))).sum();
            let mean = dice.mean_at_least(times, plus, |_| least);
            assert!((mean.sum as f64 / mean.ways as f64 - slowly).abs() < 1e-9, "{text} {times} {plus} {least}");
        }
        assert_eq!(dice.mean_at_least(1, 0, |_| -99).hundredths(), dice.mean());
    }
}

#[test]
fn a_heap_of_dice_is_taken_at_its_middle() {
    assert_eq!(Dice::new(15, 6).middle(), [52, 53]);
    assert_eq!(Dice::new(15, 6).mean_at_least(1, -2, |_| 1).hundredths(), 5050);
    assert_eq!(Dice::new(1000, 100).mean_at_least(2, -200_000, |_| 1).hundredths(), 100);
}
