"""One handler for each kind of step."""

from verifier.grounder.accounts import Accounts
from verifier.grounder.credentials import Credential
from verifier.grounder.scene import Scene
from verifier.grounder.steps.acting import Act
from verifier.grounder.steps.base import Handler, Task
from verifier.grounder.steps.changing import Delete, Edit
from verifier.grounder.steps.codes import CODE_WORDS, ApplyCode
from verifier.grounder.steps.creating import Create
from verifier.grounder.steps.finding import Filter, Search, Sort
from verifier.grounder.steps.gestures import Choose, Drag, Fill, Press, Reload
from verifier.grounder.steps.looking import Open, Pick
from verifier.grounder.steps.sessions import AccountStep, Register, SignIn, SignOut
from verifier.grounder.steps.transfer import Download, Upload
from verifier.language.words import actions_for, says

_PLAIN: dict[str, type[Handler]] = {
    "open": Open, "pick": Pick, "create": Create, "edit": Edit, "delete": Delete, "act": Act,
    "search": Search, "filter": Filter, "sort": Sort, "upload": Upload, "download": Download,
    "fill": Fill, "choose": Choose, "press": Press, "drag": Drag, "reload": Reload,
}  # fmt: skip
_WITH_ACCOUNTS: dict[str, type[AccountStep]] = {"register": Register, "sign_in": SignIn, "sign_out": SignOut}


def handler_for(scene: Scene, task: Task, accounts: Accounts, credential: Credential | None) -> Handler:
    step = task.step
    if step.do in _WITH_ACCOUNTS:
        return _WITH_ACCOUNTS[step.do](scene, task, accounts, credential)
    is_applied = "apply" in actions_for(step.verb.partition(" ")[0]) and says(
        f"{step.verb} {step.subject}", *CODE_WORDS
    )
    if step.do == "act" and (is_applied or says(step.verb.partition(" with ")[2], *CODE_WORDS)):
        return ApplyCode(scene, task)
    return _PLAIN[step.do](scene, task)
