package dev.ringside.internal.engine.worker;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.List;

/** Frames over a socket. One thread may send while another receives; an interrupt closes it. */
final class Channel implements Closeable {
  private static final int HEADER = Byte.BYTES + Integer.BYTES;
  private static final List<Kind> KINDS = List.of(Kind.values());

  enum Kind {
    SURROUNDINGS,
    JOB,
    RETIRE,
    OUT,
    ERR,
    ANSWER
  }

  @SuppressWarnings("ArrayRecordComponent") // Frames are never compared.
  record Frame(Kind kind, byte[] bytes) {}

  private final SocketChannel socket;

  Channel(SocketChannel socket) {
    this.socket = socket;
  }

  void send(Frame frame) throws IOException {
    sendExactly(
        ByteBuffer.allocate(HEADER + frame.bytes().length)
            .put((byte) KINDS.indexOf(frame.kind()))
            .putInt(frame.bytes().length)
            .put(frame.bytes())
            .array());
  }

  Frame receive() throws IOException {
    ByteBuffer header = ByteBuffer.wrap(receiveExactly(HEADER));
    return new Frame(KINDS.get(header.get()), receiveExactly(header.getInt()));
  }

  synchronized void sendExactly(byte[] bytes) throws IOException {
    for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
      socket.write(rest);
    }
  }

  byte[] receiveExactly(int length) throws IOException {
    ByteBuffer buffer = ByteBuffer.allocate(length);
    while (buffer.hasRemaining()) {
      if (socket.read(buffer) < 0) {
        throw new EOFException();
      }
    }
    return buffer.array();
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
