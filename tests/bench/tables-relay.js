// The least that a server could do: echo each message to all who connected by the same path.

import { WebSocketServer } from 'ws';

const rooms = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  console.log(`http://127.0.0.1:${server.address().port}/`),
);
server.on('connection', (socket, { url }) => {
  const room = rooms.get(url) ?? [];
  rooms.set(url, room);
  room.push(socket);
  socket.on('message', (data) => room.forEach((member) => member.send(data, { binary: false })));
});
