//! macOS and Windows consult their own store only, which a test must not change.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::Command;
use std::sync::Arc;
use std::{fs, thread};

use rustls::crypto::aws_lc_rs;
use rustls::{ServerConfig, ServerConnection, StreamOwned};

/// Starts a server that replies 418 to everything, and gives its address and its certificate.
fn teapot() -> (String, String) {
    let identity = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let key = identity.signing_key.serialize_der().try_into().unwrap();
    let config = ServerConfig::builder_with_provider(aws_lc_rs::default_provider().into());
    let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let config = Arc::new(config.with_single_cert(vec![identity.cert.der().clone()], key).unwrap());
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for socket in listener.incoming().flatten() {
            let mut tls = StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), socket);
            if BufReader::new(&mut tls).lines().map_while(Result::ok).any(|line| line.is_empty()) {
                tls.write_all(b"HTTP/1.1 418 Teapot\r\nContent-Length: 0\r\n\r\n").unwrap();
            }
        }
    });
    (url, identity.cert.pem())
}

#[test]
fn the_site_is_trusted_only_on_the_word_of_the_systems_authorities() {
    let ((url, its_own), (_, another)) = (teapot(), teapot());
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Cargo.toml"), "workspace.metadata.aoc.year = 2023").unwrap();
    for (trusted, outcome) in [(its_own, "replied 418"), (another, "invalid peer certificate")] {
        let file = folder.path().join("trusted.pem");
        fs::write(&file, trusted).unwrap();
        let mut download = Command::new(env!("CARGO_BIN_EXE_xtask-site"));
        download.args(["download", "5"]).current_dir(&folder).env_clear();
        download.env("HOME", folder.path()).env("SSL_CERT_FILE", file).env("AOC_PAUSE", "0s");
        let output = download.env("AOC_URL", &url).env("AOC_SESSION", "abc").output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(errors.contains(outcome), "{errors}");
    }
}
