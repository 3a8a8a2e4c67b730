// Runs a server's tasks on threads of their own, while the caller's takes the editor's messages.
#pragma once

#include "lsp/server.h"

typedef struct Service Service;

// Sends whole frames to the editor, from any thread but one at a time. False if it cannot.
typedef bool Sender(void *context, Slice frames);

// The server is the service's until service_finish().
Service *service_start(Arena *arena, Server *server, Sender *send, void *context);
// Like server_receive(). False if there is no use in reading on.
bool service_receive(Service *service, Slice *pending);
// Delivers what is still owed, and ends the threads. False if something could not be sent.
bool service_finish(Service *service);
