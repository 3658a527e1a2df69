# shellcheck shell=sh
# Works out which tests a change calls for.

# changed_files [COMMIT]: what differs from that commit; by default what is not committed, or else the last commit.
changed_files() {
    files=$(git diff --name-only --no-renames "${1:-HEAD}" -- && git ls-files --others --exclude-standard)
    [ -n "$files" ] || files=$(git diff --name-only --no-renames HEAD~ --)
    echo "$files"
}

# modules_of: reads files, and prints the modules that hold them.
modules_of() {
    sed -En 's,^(platform-api|distribution|(platform-host|plugins|benchmarks)/[^/]+)/.*,\1,p' | sort -u | while read -r module; do
        [ ! -f "$module/pom.xml" ] || echo "$module"
    done
}

# unit_tests MODULE...: their own, and those of the plugins that are built on one of them.
unit_tests() {
    for module; do
        echo "$module"
        case $module in plugins/*) grep -l "<artifactId>${module#plugins/}<" plugins/*/pom.xml | sed 's,/pom.xml$,,' ;; esac
        # The core is tested on a real database.
        [ "$module" != platform-host/core ] || echo platform-host/store
    done | while read -r tested; do git ls-files -co --exclude-standard "$tested/src/test/*Test.java"; done | class_names
}

# whole_tests FILES MODULE...: those that run the modules together, and any whose own file has changed.
whole_tests() {
    echo "$1" | grep 'IT\.java$' | class_names
    shift
    echo ArchitectureIT NoticesIT PromisesIT 'PackageIT#aWholeGame*'
    for module; do
        case $module in
            platform-api | platform-host/engine | platform-host/testkit) echo CommandsIT HouseRulesIT AuthorsTestsIT PluginsIT OneFileIT ReferenceIT ;;
            platform-host/core) echo CommandsIT InstallingIT FriendsIT UnattendedIT ;;
            platform-host/store) echo FriendsIT UnattendedIT ;;
            platform-host/terminal) echo CommandsIT FoldedGamesInTerminalIT TerminalIT ;;
            platform-host/page) echo LauncherIT 'KeyboardIT#seaBattle' ;;
            platform-host/web) echo 'org.arkush.app.api.*IT' 'KeyboardIT#seaBattle' ;;
            platform-host/app) echo CommandsIT InstallingIT ServerIT ;;
            plugins/examples) echo ExamplesIT ReadyVariantsIT ;;
            plugins/more-games) echo MoreGamesIT ;;
            plugins/*) echo HouseRulesIT MirrorIT ApiIT ReferenceIT ;;
        esac
    done
}

class_names() { sed -E 's,.*/(.*)\.java,\1,'; }

with_commas() { tr ' ' '\n' | sort -u | paste -sd, -; }
