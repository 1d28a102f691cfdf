"""A stand-in for a worker process that is quick to start, and sees what a test has patched."""

import pickle
from concurrent.futures import ThreadPoolExecutor


class WorkerThread(ThreadPoolExecutor):
    """Requests, results and errors are pickled on their way, as between processes."""

    def __init__(self, niceness):
        super().__init__(1)

    def submit(self, function, *arguments):
        return super().submit(_answer, pickle.dumps((function, arguments)))


def _answer(request):
    function, arguments = pickle.loads(request)
    try:
        return pickle.loads(pickle.dumps(function(*arguments)))
    except Exception as error:
        raise pickle.loads(pickle.dumps(error)) from error
