//! Any text is refused in words, or is an invitation that reads the same once it has been written.
#![no_main]

use flying_chess::Invitation;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match String::from_utf8_lossy(bytes).parse::<Invitation>() {
        Ok(invitation) => assert_eq!(invitation.to_string().parse(), Ok(invitation)),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
