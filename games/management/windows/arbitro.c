/* Arbitro.exe runs config/launcher.py in the Python that lies beside it. It does so in its own
   process, so that the firewall and the Task Manager name Arbitro, and not Python. */

#include <wchar.h>
#include <windows.h>

#include "build.h"

#define LONGEST_PATH 32768
#define MOST_ARGUMENTS 16

static const struct {
  const wchar_t *language, *text;
} sentences[] = {UNPACK_FIRST};

static void say_unpack_first(void) {
  wchar_t language[9] = L"";
  const wchar_t *text = sentences[0].text;
  GetLocaleInfoW(LOCALE_USER_DEFAULT, LOCALE_SISO639LANGNAME, language, ARRAYSIZE(language));
  for (size_t i = 0; i < ARRAYSIZE(sentences); i++)
    if (wcscmp(language, sentences[i].language) == 0) text = sentences[i].text;
  MessageBoxW(NULL, text, L"Arbitro", MB_ICONWARNING | MB_SETFOREGROUND);
}

/* The result lasts until the next call. */
static wchar_t *beside_us(const wchar_t *name) {
  static wchar_t path[LONGEST_PATH + MAX_PATH];
  GetModuleFileNameW(NULL, path, LONGEST_PATH);
  wcscpy(wcsrchr(path, L'\\') + 1, name);
  return path;
}

int wmain(int count, wchar_t **given) {
  /* Not SetDllDirectory, which the browser would inherit. */
  AddDllDirectory(beside_us(L"program"));
  HMODULE python =
      LoadLibraryExW(beside_us(L"program\\" PYTHON_DLL), NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
  int (*run)(int, wchar_t **) = python ? (void *)GetProcAddress(python, "Py_Main") : NULL;

  /* The first becomes sys.executable, so searches and PDFs open no console. */
  wchar_t *arguments[MOST_ARGUMENTS] = {beside_us(L"program\\pythonw.exe"), L"-mconfig.launcher"};
  int used = 2;
  for (int i = 1; i < count && used < MOST_ARGUMENTS; i++) arguments[used++] = given[i];

  /* The launcher explains its own failures, so any other means that files are missing. */
  if (run && run(used, arguments) == 0) return 0;
  say_unpack_first();
  return 1;
}
