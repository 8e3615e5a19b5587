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
