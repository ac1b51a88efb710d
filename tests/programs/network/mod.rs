//! Real processes and sockets, on loopback only.

mod guards;
mod peer;

use crate::process::{Running, Scratch, eventually, sample};
use flying_chess::Game;
use peer::address_and_code;
use rand::{RngExt, SeedableRng};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

fn host(scratch: &Scratch, flags: &str) -> (Running, String) {
    let host = scratch.spawn(&format!("host {flags} --listen 127.0.0.1:0 --save host.fxq"));
    let invitation = host.first_line();
    (host, invitation)
}

fn assert_identical(scratch: &Scratch, guests: usize) {
    let text = |name: &str| std::fs::read_to_string(scratch.path(name)).unwrap();
    (0..guests).for_each(|guest| assert_eq!(text(&format!("guest{guest}.fxq")), text("host.fxq")));
    let log = scratch.run("replay host.fxq", "").out;
    assert!(log.contains("1st: ") && log.contains("Dice verified: all") && !log.contains("void"), "{log}");
}

#[test]
fn whole_games_end_in_identical_saves_and_leave_no_tickets() {
    for (game, guests) in [
        ("free --seats normal,guest", 1),
        ("classic --seats guest,easy,guest,guest", 3),
        ("party --set teams=on --seats guest,normal,normal,guest", 2),
    ] {
        let scratch = Scratch::new();
        let (host, invitation) = host(&scratch, &format!("--rules {game}"));
        let join = |guest| {
            scratch.spawn(&format!(
                "join {} --as normal --name 客{guest} --save guest{guest}.fxq",
                invitation.to_lowercase()
            ))
        };
        let guests_running: Vec<Running> = (0..guests).map(join).collect();
        for ended in guests_running.into_iter().chain([host]).map(Running::finish) {
            assert!(ended.success, "{game}: {}", ended.err);
        }
        assert_identical(&scratch, guests);
        assert_eq!(std::fs::read_dir(scratch.path("data/network")).unwrap().count(), 0);
    }
}

#[test]
fn a_person_plays_as_a_guest_and_cannot_undo_or_ask_for_hints() {
    let scratch = Scratch::new();
    let (host, invitation) = host(&scratch, "--seats normal,guest");
    let ended = scratch.run(
        &format!("join 邀请码： {invitation}。快来 --save guest0.fxq"),
        &format!("undo\nhint\n{}", "\n1\n".repeat(1000)),
    );
    assert!(
        ended.out.contains("nothing that can be undone")
            && ended.out.contains("not allowed hints")
            && host.finish().success
    );
    assert_identical(&scratch, 1);
}

#[test]
fn a_ticket_of_format_one_still_resumes_its_game() {
    let scratch = Scratch::new();
    std::fs::create_dir_all(scratch.path("data/network")).unwrap();
    std::fs::copy(sample("ticket.toml"), scratch.path("data/network/ticket.toml")).unwrap();
    std::fs::copy(sample("network-game.fxq"), scratch.path("game.fxq")).unwrap();
    assert!(scratch.spawn("host game.fxq").first_line().ends_with("-K7M2-9QXD"));
}

/// Passes bytes on to the host, and can cut every connection at once.
struct Proxy {
    address: String,
    streams: Arc<Mutex<Vec<TcpStream>>>,
}

impl Proxy {
    fn to(host: String) -> Self {
        let (listener, streams) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::<Mutex<Vec<TcpStream>>>::default());
        let proxy = Self { address: listener.local_addr().unwrap().to_string(), streams: streams.clone() };
        std::thread::spawn(move || {
            for (guest, host) in listener
                .incoming()
                .flatten()
                .filter_map(|guest| Some((guest, TcpStream::connect(&host).ok()?)))
            {
                for (mut from, mut to) in [(&guest, &host), (&host, &guest)]
                    .map(|(from, to)| (from.try_clone().unwrap(), to.try_clone().unwrap()))
                {
                    let _ = to.set_nodelay(true);
                    std::thread::spawn(move || {
                        drop((std::io::copy(&mut from, &mut to), to.shutdown(Shutdown::Both)))
                    });
                }
                streams.lock().unwrap().extend([guest, host]);
            }
        });
        proxy
    }

    fn cut(&self) {
        self.streams.lock().unwrap().drain(..).for_each(|stream| drop(stream.shutdown(Shutdown::Both)));
    }
}

#[test]
fn a_game_survives_a_hundred_cuts_and_kills() {
    let mut random = rand::rngs::StdRng::seed_from_u64(1);
    let mut faults = 0;
    while faults < 100 {
        let scratch = Scratch::new();
        // Below the range that systems hand out, so that no other test can take it while the host is dead.
        let port = (20_000..21_000).find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap();
        let start_host = || {
            scratch.spawn(&format!("host --rules classic --seats normal,guest,normal,guest --listen 127.0.0.1:{port} --save host.fxq --pace 2"))
        };
        let mut sides = vec![start_host()];
        let invitation = sides[0].first_line();
        let (address, code) = address_and_code(&invitation);
        let proxy = Proxy::to(address.to_owned());
        let start_guest = |guest: usize| {
            scratch.spawn(&format!("join {}-{code} --as normal --save guest{guest}.fxq", proxy.address))
        };
        sides.extend([start_guest(0), start_guest(1)]);
        let progress = || Game::open(scratch.path("host.fxq")).map_or(0, |game| game.actions().count());
        // The faults stop long before a game of this kind can end.
        while faults < 100 && progress() < 150 {
            let before = progress();
            eventually(|| (progress() > before.max(1)).then_some(()));
            std::thread::sleep(std::time::Duration::from_micros(random.random_range(0..8000)));
            match random.random_range(0..4) {
                3 => proxy.cut(),
                side => {
                    sides.remove(side).kill();
                    sides.insert(side, if side == 0 { start_host() } else { start_guest(side - 1) });
                }
            }
            faults += 1;
        }
        for ended in sides.into_iter().map(Running::finish) {
            assert!(ended.success, "{}", ended.err);
        }
        assert_identical(&scratch, 2);
    }
}

#[test]
fn a_board_with_as_many_tasks_as_it_can_hold_reaches_its_guest() {
    for (count, task) in [(170, "歌".repeat(80)), (165, "\"".repeat(80)), (5400, "a".to_owned())] {
        let scratch = Scratch::new();
        let tasks = format!("'{task}',").repeat(count);
        let tile =
            format!("[[tile]]\nname = 't'\neffect = 'task'\nsteps = [1, 2, 3, 4, 5, 6]\ntasks = [{tasks}]");
        std::fs::write(scratch.path("b.toml"), format!("format = 2\nname = 'x'\ncells = 30\n{tile}"))
            .unwrap();
        let (host, invitation) = host(&scratch, "--rules b.toml --seats normal,guest");
        let guest = scratch.run(&format!("join {invitation} --as normal --save guest0.fxq"), "");
        assert!(guest.success && guest.out.contains(&format!("\"{task}\"")), "{}", guest.err);
        assert!(host.finish().success);
        assert_identical(&scratch, 1);
    }
}
