"""Models, judges, the reader and runs."""

from oncobench.errors import InputError
from oncobench.providers.presets import BASELINES
from oncobench.study.editors.model_editor import AsksAgainError, ModelEditor, removed_models
from oncobench.study.editors.study_editor import PROVIDERS, Role
from oncobench.study.status import access_problem
from oncobench.web.visit import Page, Reply, Visit, blaming_controls

_CONTROLS = {"model": "id"}


def _role(visit: Visit) -> Role:
    return next((role for role in PROVIDERS if role == visit.text("role")), "models")


def models(visit: Visit) -> Reply:
    study, problem = visit.workbench.study, None
    try:
        tallies = {tally.model: tally for tally in visit.workbench.tallies() if not tally.pasted}
    except InputError as error:
        # This page must still open, since it is where a model with a web chat's name is removed.
        tallies, problem = {}, error.message
    return visit.page(
        "models",
        config=study.config,
        tallies=tallies,
        clash=problem,
        removed=removed_models(study),
        access_problem=access_problem,
        providers=PROVIDERS,
        baselines=BASELINES,
        run=visit.workbench.run.state,
    )


def _fields(visit: Visit) -> dict[str, object]:
    """`None` for each that is blank."""
    provider, model_id = visit.text("provider"), visit.text("id")
    usual_name = visit.words.term(provider, "provider") if "/" in provider else model_id
    fields: dict[str, object] = {
        "name": visit.text("name") or usual_name or None,
        "model": provider if "/" in provider else f"{provider}/{model_id}",
        "base_url": visit.text("base_url") or None,
        "api_key_env": visit.text("api_key_env") or None,
        "temperature": visit.number("temperature"),
        "max_tokens": visit.whole("max_tokens") if visit.text("max_tokens") else None,
    }
    if visit.has("approved"):
        fields["approved_for_patient_data"] = {"true": True, "false": False}.get(visit.text("approved"))
    return fields


def _editor(visit: Visit) -> ModelEditor:
    return ModelEditor(visit.workbench.folder)


def add(visit: Visit) -> Reply:
    given = {name: value for name, value in _fields(visit).items() if value is not None}
    with blaming_controls(_CONTROLS):
        _editor(visit).add_model(_role(visit), given)
    return visit.go("/models", done="added")


def edit_form(visit: Visit) -> Reply:
    role, config = _role(visit), visit.workbench.study.config
    spec = _editor(visit).listed(role, visit.text("name"))
    return visit.page("model", role=role, spec=spec, config=config, providers=PROVIDERS, baselines=BASELINES)


def edit(visit: Visit) -> Reply:
    try:
        with blaming_controls(_CONTROLS):
            _editor(visit).change(
                _role(visit), visit.text("was"), _fields(visit), ask_again=visit.has("ask_again")
            )
    except AsksAgainError as error:
        return visit.explain(error, reveal="ask_again")
    return visit.go("/models", done="saved")


def remove(visit: Visit) -> Reply:
    _editor(visit).remove(_role(visit), visit.text("name"))
    return visit.go("/models", done="removed")


def put_back(visit: Visit) -> Reply:
    _editor(visit).put_back(_role(visit), visit.text("name"))
    return visit.go("/models", done="added")


def _back(visit: Visit) -> Reply:
    return visit.go("/cohort" if visit.text("back") == "/cohort" else "/models")


def choose_reader(visit: Visit) -> Reply:
    visit.workbench.editor.set_offline_reader(visit.text("reader"))
    return visit.go("/models", done="saved")


def start(visit: Visit) -> Reply:
    visit.workbench.run.start(visit.text("agreed") if visit.text("agreed").isalnum() else "")
    return _back(visit)


def stop(visit: Visit) -> Reply:
    visit.workbench.run.stop()
    return _back(visit)


def progress(visit: Visit) -> Reply:
    return visit.page("run", run=visit.workbench.run.state)


ROUTES: dict[str, Page] = {
    "GET /models": models,
    "POST /models/add": add,
    "GET /models/edit": edit_form,
    "POST /models/edit": edit,
    "POST /models/remove": remove,
    "POST /models/put-back": put_back,
    "POST /models/reader": choose_reader,
    "POST /run/start": start,
    "POST /run/stop": stop,
    "GET /run/progress": progress,
}
