"""Every check and tool. Plain `nox` runs those that need only Python; `nox -l` lists all."""

import nox

nox.needs_version = ">=2025.2.9"
nox.options.sessions = ["lint", "types", "layers", "tests", "coverage", "docs"]
nox.options.reuse_existing_virtualenvs = True

PROJECT = nox.project.load_toml("pyproject.toml")
GAMES = ["edison", "prospector", "carburetor", "salton_sea"]
RULES_COVERAGE = 95


def install(session, *groups, also=()):
    """Install the package, with dependency groups and other packages."""
    session.install("-e", ".", *nox.project.dependency_groups(PROJECT, *groups), *also)
    # Many tests start a process, which would compile it all again where Python keeps no bytecode.
    session.run_install("python", "-m", "compileall", "-q", "src")


@nox.session
def lint(session):
    """Run ruff's linter and format check on all code."""
    session.install("ruff")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")


@nox.session
def types(session):
    """Run mypy --strict on the source."""
    install(session, "table", also=["mypy", "hypothesis", "pettingzoo"])
    session.run("mypy")


@nox.session
def layers(session):
    """Check which modules import which."""
    install(session, also=["import-linter"])
    session.run("lint-imports")


@nox.session
def tests(session):
    """Run the tests; arguments after -- go to pytest."""
    install(session, "tests")
    session.run("pytest", "-n", "auto", "--dist", "worksteal", *session.posargs)


@nox.session
def exhaustive(session):
    """Hold each variant to the laws at the player counts that `tests` leaves out."""
    install(session, "tests")
    session.run("pytest", "-n", "auto", "-m", "exhaustive", "tests/laws", *session.posargs)


@nox.session
def quick(session):
    """Lint, and test the core and the four games' rules, in under a minute."""
    install(session, "tests", also=["ruff"])
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    folders = [f"tests/{name}" for name in ("core", *GAMES)]
    skipped = ["--ignore=tests/core/test_simulation.py", "--ignore-glob=*/test_bot.py"]
    session.run("pytest", "-q", "-n", "auto", *folders, *skipped, *session.posargs)


@nox.session
def coverage(session):
    """Hold each game's rules to their branch coverage, from its own tests alone."""
    install(session, also=["pytest", "hypothesis", "coverage"])
    for game in GAMES:
        rules = f"--source=src/tabletop_engines/{game}/_rules"
        session.run("coverage", "run", "--branch", rules, "-m", "pytest", "-q", f"tests/{game}")
        session.run("coverage", "report", "-m", "--skip-covered", f"--fail-under={RULES_COVERAGE}")


@nox.session
def docs(session):
    """Build the manual into site/; with `-- serve`, serve it."""
    install(session, "docs")
    session.run("mkdocs", *(session.posargs or ["build", "--strict"]))


@nox.session
def browser(session):
    """Test the table and the web example in Chromium, on PATH or in CHROMIUM. Needs Node."""
    install(session, "table", also=["pytest", "hypothesis", "playwright"])
    session.run("pytest", "tests/browser", *session.posargs)


@nox.session
def node(session):
    """Test the client, TypeScript types, Pyodide, and user code's types. Needs Node."""
    install(session, also=["pytest", "hypothesis", "mypy", "pyright", "pettingzoo"])
    session.run("pytest", "tests/node", *session.posargs)


@nox.session
def interop(session):
    """Test beside other libraries: data frames, notebooks, snapshots, JSON-RPC and OpenSpiel."""
    install(session, "interop")
    session.run("pytest", "tests/interop", *session.posargs)


@nox.session
def package(session):
    """Install the package, its extras and the example games in clean environments."""
    install(session, also=["pytest", "hypothesis", "build"])
    session.run("pytest", "tests/package", *session.posargs)


@nox.session(python="3.11")
def oldest(session):
    """Run the tests on the oldest dependencies that the package allows."""
    pins = [need.replace(">=", "==") for need in PROJECT["project"]["dependencies"]]
    install(session, "tests", also=pins)
    session.run("pytest", "-n", "auto", "--dist", "worksteal", *session.posargs)


@nox.session(python=["3.12", "3.13", "3.14"])
def later(session):
    """Run the tests on later Pythons. The stored logs show that their bytes agree."""
    tests(session)


@nox.session
def bench(session):
    """Measure speed beside other engines, then memory, logs and start-up."""
    install(session, "peers", "table", also=["psutil"])
    session.run("python", "-m", "tests.benchmarks.same_work")
    session.run("python", "-m", "tests.benchmarks.speed")
    session.run("python", "-m", "tests.benchmarks.costs")
    session.run("python", "-m", "tests.benchmarks.sampling")
    session.run("python", "-m", "tests.benchmarks.replays")
    session.run("python", "-m", "tests.benchmarks.hosting")
    session.run("python", "-m", "tests.benchmarks.table")
