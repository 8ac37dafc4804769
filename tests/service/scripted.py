"""A gRPC server in this process whose answers a test decides, for what a real one cannot be made to do on cue."""

from concurrent.futures import ThreadPoolExecutor

import grpc

from reward_server.proto import reward_pb2, reward_pb2_grpc


def refuse(context, code, reason):
    context.set_trailing_metadata([("request-id", "1"), ("reason", reason)])
    context.abort(grpc.StatusCode[code], f"scripted: {reason}")


class Scripted(reward_pb2_grpc.RewardServiceServicer):
    """`answer(request, context)` gives the reward."""

    def __init__(self, answer=lambda request, context: 1, port=0, credentials=None):
        self.answer, self.requests, self.seconds_allowed = answer, [], []
        self._server = grpc.server(ThreadPoolExecutor(16))
        reward_pb2_grpc.add_RewardServiceServicer_to_server(self, self._server)
        address = f"127.0.0.1:{port}"
        add = self._server.add_secure_port if credentials else self._server.add_insecure_port
        self.port = add(address, credentials) if credentials else add(address)
        self.target = f"127.0.0.1:{self.port}"
        self._server.start()

    def ComputeScore(self, request, context):
        self.requests.append(request)
        self.seconds_allowed.append(context.time_remaining())
        return reward_pb2.ScoreReply(reward=self.answer(request, context))

    def stop(self):
        self._server.stop(0).wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
