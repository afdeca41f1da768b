@echo off
setlocal
pushd "%~dp0"
if not exist scripts\launch.py goto zipped

rem Python's install manager would otherwise fetch its newest version, which the game cannot use.
set "PYTHON_MANAGER_AUTOMATIC_INSTALL=false"
rem Each is tried by running it: the "python" that Windows comes with only points to the Store.
set "FITS=import sys; sys.exit(sys.version_info[:2] not in [(3, 11), (3, 12), (3, 13), (3, 14)] or sys.maxsize == 2**31 - 1)"
set "FOUND="
for %%P in ("python" "py -3" "python3" "py -3.14" "py -3.13" "py -3.12" "py -3.11" "pymanager exec -V:3.14-64") do call :try %%P
if defined FOUND goto play

call pymanager list <nul >nul 2>nul
if not "%errorlevel%"=="0" goto missing
echo Instalando Python 3.14. Solo hace falta una vez y necesita internet.
echo Installing Python 3.14. This is needed once, and uses the internet.
call pymanager install 3.14-64
call :try "pymanager exec -V:3.14-64"
if not defined FOUND goto failed

:play
call %FOUND% scripts\launch.py %*
if errorlevel 1 goto failed
exit /b 0

:try
if defined FOUND exit /b
call %~1 -c "%FITS%" <nul >nul 2>nul
if "%errorlevel%"=="0" set "FOUND=%~1"
exit /b

:zipped
echo Primero extrae todo el ZIP, y luego abre este archivo desde la carpeta nueva.
echo Extract the whole ZIP first, and then open this file from the new folder.
goto failed

:missing
echo El Impostor necesita Python 3.11 a 3.14, de 64 bits. Instala el "Python install manager" de
echo https://www.python.org/downloads/ y vuelve a abrir este archivo.
echo El Impostor needs 64-bit Python 3.11 to 3.14. Install the "Python install manager" from
echo https://www.python.org/downloads/ and open this file again.

:failed
pause
exit /b 1
