//! The device on Linux: a PulseAudio server, or PipeWire, which speaks the same protocol.

use std::io::{BufReader, Read};
use std::os::unix::net::UnixStream;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply};

use super::mixer::{Mixer, PATIENCE};

const RATE: u32 = 48_000;
const SAMPLE_BYTES: u32 = 4;
/// How much the server holds, which is how late a sound is: 60 ms.
const BUFFER_BYTES: u32 = RATE * SAMPLE_BYTES * 60 / 1000;

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

pub fn play(mut mixer: Mixer) -> Option<()> {
    let mut server = Server::connect()?;
    let format = protocol::SampleFormat::Float32Le;
    let wanted = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec { format, channels: 1, sample_rate: RATE },
        channel_map: protocol::ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..Default::default() },
        flags: StreamFlags { adjust_latency: true, ..Default::default() },
        props: props(protocol::Prop::MediaName),
        ..Default::default()
    };
    let stream: protocol::CreatePlaybackStreamReply = server.ask(&Command::CreatePlaybackStream(wanted))?;
    let mut asked = stream.requested_bytes;
    loop {
        let mut samples = vec![0.0; (asked / SAMPLE_BYTES).min(RATE * 4) as usize];
        if !mixer.fill(&mut samples, 1, RATE) {
            return Some(());
        }
        let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
        if !bytes.is_empty() {
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0).ok()?;
        }
        asked = match protocol::read_command_message(&mut server.receive()?.as_slice(), server.version) {
            Ok((_, Command::Request(request))) => request.length,
            Ok((_, Command::PlaybackStreamKilled(_))) => return None,
            _ => 0,
        };
    }
}

/// What the system's mixer calls us.
fn props(key: protocol::Prop) -> protocol::Props {
    let mut props = protocol::Props::new();
    props.set(key, c"Fivefoot");
    props
}

impl Server {
    fn connect() -> Option<Self> {
        let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
        socket.set_read_timeout(Some(PATIENCE)).and(socket.set_write_timeout(Some(PATIENCE))).ok()?;
        let mut server = Server { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        // A server lets its own user in with any cookie, but only with one of this length.
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
        let auth = protocol::AuthParams { version: server.version, supports_shm: false, supports_memfd: false, cookie };
        server.version = server.ask::<protocol::AuthReply>(&Command::Auth(auth))?.version.min(server.version);
        server.ask::<protocol::SetClientNameReply>(&Command::SetClientName(props(protocol::Prop::ApplicationName)))?;
        Some(server)
    }

    fn ask<T: CommandReply>(&mut self, command: &Command) -> Option<T> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version).ok()?;
        Some(protocol::read_reply_message(&mut self.receive()?.as_slice(), self.version).ok()?.1)
    }

    /// One whole message. The library would leave what it does not know of one in the way of the next.
    fn receive(&mut self) -> Option<Vec<u8>> {
        let (header, mut message) = (protocol::read_descriptor(&mut self.socket).ok()?, Vec::new());
        protocol::write_descriptor(&mut message, &header).ok()?;
        (&mut self.socket).take(header.length.into()).read_to_end(&mut message).ok()?;
        Some(message)
    }
}
