use super::*;

use crate::testing::rules;
use crate::ui::platform::viewport::zoom_for;

/// Screens, maximised windows, and halves of screens.
const WINDOWS: [[f32; 2]; 16] = [
    [1300.0, 700.0],
    [1093.0, 614.0],
    [1024.0, 768.0],
    [1280.0, 720.0],
    [1280.0, 800.0],
    [1280.0, 1024.0],
    [1366.0, 697.0],
    [1440.0, 900.0],
    [1536.0, 864.0],
    [1920.0, 1009.0],
    [1920.0, 1080.0],
    [2560.0, 1080.0],
    [3840.0, 2160.0],
    [960.0, 1040.0],
    [700.0, 1000.0],
    [1080.0, 1920.0],
];

/// With the size of a cell in pixels.
fn laid_out(size: [f32; 2], game: &str, large_print: bool, is_board_only: bool) -> (Layout, f32) {
    let (rules, mut settings) = (rules(game), Settings::default());
    let preferences = &mut settings.preferences;
    (preferences.large_print, preferences.show_log, preferences.show_rules) =
        (large_print, !is_board_only, !is_board_only);
    let [usual, zoom] = [false, large_print].map(|large| zoom_for(size.into(), large));
    let window = Rect::from_min_size(Default::default(), Vec2::from(size) / zoom);
    let layout = Layout::new(window, zoom / usual, &rules, &settings);
    let cell = BoardMap::new(layout.form, rules.board.shape, layout.board).cell * zoom;
    (layout, cell)
}

#[test]
fn large_print_and_board_only_never_make_the_board_smaller() {
    let mut faults = Vec::new();
    for (size, game) in WINDOWS
        .iter()
        .flat_map(|&size| ["classic", "ring", "free", "lucky", "party", "ladders"].map(|game| (size, game)))
    {
        let [usual, large, alone, both] = [(false, false), (true, false), (false, true), (true, true)]
            .map(|(large, alone)| laid_out(size, game, large, alone).1 + 0.01);
        // On a screen as square as 4:3, a road alone takes the whole width, and large controls must have some of it.
        let is_exempt = rules(game).board.shape.is_road() && (1.0..1.34).contains(&(size[0] / size[1]));
        if large.min(alone) < usual - 0.02 || both < large - 0.02 || (both < alone - 0.02 && !is_exempt) {
            faults.push(format!(
                "{game} at {size:?}: {usual:.1}, large {large:.1}, alone {alone:.1}, both {both:.1}"
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_choice_covers_neither_a_square_board_nor_the_hint_and_half_a_screen_keeps_its_log() {
    for (size, large) in WINDOWS.iter().flat_map(|&size| [(size, false), (size, true)]) {
        let (layout, _) = laid_out(size, "classic", large, false);
        for part in [layout.board, layout.tools, layout.bar] {
            assert!(!layout.panel.shrink(1.0).intersects(part), "{size:?}");
        }
        assert!(!layout.board.intersects(layout.bar) && !layout.podium.intersects(layout.bar), "{size:?}");
    }
    let (layout, _) = laid_out([960.0, 1040.0], "classic", false, false);
    assert!(layout.log.is_some_and(|log| log.height() > 150.0 && !log.intersects(layout.panel)));
}
