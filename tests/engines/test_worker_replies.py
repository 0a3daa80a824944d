from scripts.harness import Server
from tests.browser import parity
from ui.worker import runtime


def test_the_worker_replies_as_the_server_does(engine):
    runtime.fetch()
    engine.set_script_timeout(300)
    script = (
        f"const [bodies, done] = arguments; ({parity.ASK})(bodies).then(done, (error) => done(String(error)))"
    )
    with Server(worker=True) as server:
        engine.get(f"{server.url}/join")
        for page in parity.IN_THE_BROWSER:
            parity.assert_same_replies(page, lambda bodies: engine.execute_async_script(script, bodies))
