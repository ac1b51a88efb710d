use super::*;

#[test]
fn each_computer_has_its_own_people_and_none_renames_a_seat() {
    let mut family = Family::playing("free 2", Policy::default());
    let here = |referee: &Referee| [Red, Green].map(|seat| referee.view().is_person_here(seat));
    assert_eq!([here(family.host()), here(family.guest())], [[true, false], [false, true]]);
    assert_eq!(family.host().refusal(Intent::Rename(Red, "Ann".to_owned())), ErrorKind::NotAvailable);
}

#[test]
fn guests_get_the_seats_with_their_names_in_whatever_order_they_come() {
    let plan = Plan::new(rules("free 3")).with_names(&[Some("Ann"), Some("客2"), Some("客1")]).unwrap();
    let mut family = Family::in_lobby(plan, 2, Policy::default());
    family.host().must(Intent::StartHosted);
    family.pass(seconds(0.5));
    assert!(family.guest().view().is_person_here(Yellow));
}

#[test]
fn a_guest_who_is_renamed_at_either_computer_stays_one_person_at_both() {
    for computer in 0..2 {
        let mut family = Family::playing("sprint 2", standing_in());
        let referee = &mut family.computers[computer].referee;
        let id = referee.view().person_at(Green).unwrap().id;
        referee.must(HouseholdIntent::RenamePerson(id, "Annie".to_owned()).into());
        family.play_to_the_end();
        family.computers.iter_mut().for_each(|it| it.referee.must(Intent::PlayAgain));
        family.pass(seconds(60.0));
        family.host().must(Intent::StartHosted);
        family.play_to_the_end();
        let household = family.computers[computer].referee.view().household();
        assert_eq!((household.people.len(), household.named("Annie").unwrap().score.games), (1, 2));
    }
}

#[test]
fn a_person_who_is_given_the_name_of_a_new_guest_gets_that_game() {
    let mut family = Family::playing("sprint 2", standing_in());
    let host = family.host();
    let id = host.people.keeper.write(|writer| writer.meet("客", crate::picture::Pilot::Pig, Red)).unwrap();
    host.must(HouseholdIntent::RenamePerson(id, "客1".to_owned()).into());
    family.play_to_the_end();
    let view = family.host().view();
    assert_eq!((view.household().person(id).unwrap().score.games, view.records_error()), (1, None));
}
