#!/bin/bash
# Tries every way of installing and of using mapgen from another project. Changes nothing outside a scratch folder.
# Usage: tests/install/run.sh BUILD_FOLDER    (with the programs built)
set -euo pipefail

build=$(realpath "${1:?name a finished build folder}")
here=$(dirname "$(realpath "$0")")
root=$(realpath "$here/../..")
scratch=$(mktemp -d -t 'install test.XXXXXX')
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

programs=(mapgen)
if [ -x "$build/bin/underweave" ]; then programs+=(underweave); fi
expected=$("$build/bin/mapgen" caves --seed 7 --format json)

# Shows a command's output only if it fails.
quietly() { "$@" >log 2>&1 || { cat log; echo "failed: $*"; return 1; }; }

same_map() { [ "$("$@")" = "$expected" ] || { echo "another map from: $*"; return 1; }; }

check_prefix() {
  for program in "${programs[@]}"; do
    # Without the loader's cache, only the system's own libraries and the package's are found.
    quietly "$(ldd "$1/bin/$program" | grep -om1 '/[^ ]*/ld-linux[^ ]*')" --inhibit-cache "$1/bin/$program" --version
    quietly grep '^\.TH' "$1/share/man/man1/$program.1"
    quietly bash -n "$1/share/bash-completion/completions/$program"
    quietly ls "$1/share/zsh/site-functions/_$program" "$1/share/fish/vendor_completions.d/$program.fish"
  done
  same_map "$1/bin/mapgen" caves --seed 7 --format json
  if [ -x "$1/bin/underweave" ]; then quietly "$1/bin/underweave" check-data; fi
}

# configure SOURCE FOLDER [options]: with ncurses, Cairo, Catch2 and CLI11 hidden.
configure() {
  PKG_CONFIG_LIBDIR="$scratch/pkgconfig" PKG_CONFIG_PATH='' quietly cmake -S "$1" -B "$2" "${@:3}" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{Catch2,CLI11,Curses}=ON -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
}
mkdir pkgconfig
for library in libxxhash fmt tomlplusplus; do
  if folder=$(pkg-config --variable=pcfiledir $library); then cp "$folder/$library.pc" pkgconfig; fi
done

echo "cmake --install"
DESTDIR="$scratch/staged" quietly cmake --install "$build" --prefix /installed
mv staged/installed moved
quietly rmdir staged # nothing went outside the prefix
check_prefix moved

echo "the .deb and the tarball"
quietly cpack --config "$build/CPackConfig.cmake" -B "$scratch/packages"
dpkg-deb --extract packages/*.deb deb
check_prefix deb/usr
dpkg-deb --field packages/*.deb Depends >depends
quietly grep libcairo2 depends
mkdir tarball
tar -xzf packages/*.tar.gz -C tarball --strip-components=1
check_prefix tarball

echo "find_package"
configure "$here/consumer" found -DCMAKE_PREFIX_PATH="$scratch/moved" -DCMAKE_DISABLE_FIND_PACKAGE_{Boost,nlohmann_json}=ON
quietly cmake --build found
same_map found/consumer
quietly cmake found -DCOMPONENTS=pictures
quietly cmake --build found --target painter
cmp <(found/painter) <(moved/bin/mapgen caves --seed 7 --format png)

echo "mapgen on its own"
mkdir alone
cp -r "$root/mapgen" alone
quietly cmake -S alone/mapgen -B alone/with-program
configure alone/mapgen alone/library -DMAPGEN_PROGRAM=OFF

echo "FetchContent"
mkdir repository
cp -r "$root/CMakeLists.txt" "$root/mapgen" repository
quietly git -C repository init --initial-branch=main
quietly git -C repository add .
quietly git -C repository -c user.name=test -c user.email=test@invalid -c commit.gpgsign=false commit -m copy
configure "$here/consumer" fetched -DREPOSITORY="file://$scratch/repository"
quietly cmake --build fetched --parallel 2
same_map fetched/consumer

echo "all passed"
