@echo off
setlocal
pushd "%~dp0"
if not exist scripts\launch.py goto zipped

rem Each is tried by running it: the "python" that Windows comes with only points to the Store.
set "FITS=import sys; sys.exit(sys.version_info[:2] not in [(3, 11), (3, 12), (3, 13), (3, 14)])"
set "FOUND="
for %%P in ("python" "py -3" "python3" "py -3.14" "py -3.13" "py -3.12" "py -3.11") do call :try %%P
if not defined FOUND goto missing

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
echo El Impostor necesita Python 3.11 a 3.14. Instala la 3.14 de https://www.python.org/downloads/
echo El Impostor needs Python 3.11 to 3.14. Install 3.14 from https://www.python.org/downloads/

:failed
pause
exit /b 1
