use super::*;
use crate::rules::{Board, starters};
use crate::testing::boards;

#[test]
fn every_board_prints_with_its_rules_its_tasks_and_every_picture_that_it_places() {
    for board in boards().iter().chain(starters().iter().map(|(_, board)| board)) {
        let rules = Rules::standard(board);
        for &language in Language::ALL {
            let page = page(language, &rules);
            let tasks =
                board.painted().flat_map(|kind| &kind.tasks).chain(board.painted().map(|kind| &kind.name));
            for text in tasks.map(|label| language.label(label).to_owned()).chain(language.rulebook(&rules)) {
                assert!(page.contains(&html! { (text) }.0), "{text}");
            }
            for name in page.split("href=\"#").skip(1).map(|rest| rest.split('"').next().unwrap()) {
                assert_eq!(page.matches(&format!("id=\"{name}\"")).count(), 1, "{name}");
            }
            assert_eq!(page.matches("href=").count(), page.matches("href=\"#").count());
            assert!(["<script", "src=", "<image", "NaN"].iter().all(|banned| !page.contains(banned)));
        }
    }
}

#[test]
fn what_players_have_written_stays_text() {
    let board = Board::parse(
        r#"format = 2
        name = '</title>"><script>1</script>'
        about = '<img src=x onerror=alert(1)>'
        cells = 20
        [[tile]]
        name = '</svg><b>&amp;'
        effect = 'task'
        tasks = ['</style><script>alert(1)</script>', '1 < 2 & "3" > 0']
        steps = [3]"#,
    );
    let page = page(Language::English, &Rules::standard(&board.unwrap()));
    assert!(["<script", "<img", "</svg><b>&"].iter().all(|markup| !page.contains(markup)));
    assert!(page.contains("1 &lt; 2 &amp; &quot;3&quot; &gt; 0") && page.contains("&amp;amp;"));
}

#[test]
fn the_rules_are_for_as_many_as_can_sit_down() {
    let printed = |spec: &str| page(Language::English, &crate::testing::rules(spec));
    assert!(printed("classic 4 teams=on").contains("Four play: Red and Blue against Yellow and Green."));
    assert!(printed("birthday 2").contains("Play goes on for the other places."));
}

#[test]
fn a_square_board_labels_its_starts_and_speaks_only_of_what_is_on_it() {
    let printed = |spec: &str| page(Language::English, &crate::testing::rules(spec));
    let classic = printed("classic");
    assert_eq!(classic.matches(">Start</text>").count(), 4);
    assert!(["sprite-jump", "its ring", "no hangars"].iter().all(|absent| !classic.contains(absent)));
    assert!(classic.contains("is bumped") && !printed("classic capture=none").contains("is bumped"));
}
