//! Dice that the generator rolls, and those that a player throws.

use crate::dice::thrown::Misread;
use crate::dice::{Dice, Generator};
#[test]
fn every_face_comes_up_about_equally() {
    let mut generator = Generator::new(7);
    let mut counts = [0; 20];
    for _ in 0..20_000 {
        counts[generator.roll(Dice::D20).total() as usize - 1] += 1;
    }
    // 1,000 expected, with a standard deviation of 31.
    assert!(counts.iter().all(|count| (870..1130).contains(count)), "{counts:?}");
}

const DICE: Dice = Dice { count: 3, sides: 4, plus: 3 };

#[test]
fn faces_are_kept_and_the_constant_is_added_to_them_or_to_their_sum() {
    assert_eq!(DICE.thrown(" 1, 4+2 ").map(|it| (it.total(), it.faces.to_vec())), Ok((10, vec![1, 4, 2])));
    assert_eq!(DICE.thrown("12").map(|it| it.total()), Ok(15));
}

#[test]
fn what_the_dice_cannot_show_is_refused_with_the_reason() {
    let typed = ["1 5 2", "2", "13", "99999999999999", "1 2", "", "-4", "3.0", "four"];
    let (sum, count) = (Misread::Sum(3, 12), Misread::Count(3));
    let reasons =
        [Misread::Face(4), sum, sum, sum, count, count, Misread::Unreadable, Misread::Unreadable, Misread::Unreadable];
    assert_eq!(typed.map(|it| DICE.thrown(it).unwrap_err()), reasons);
    assert_eq!(
        ["0", "21", "1 2"].map(|it| Dice::D20.thrown(it).unwrap_err()),
        [Misread::Face(20), Misread::Face(20), Misread::One]
    );
}
