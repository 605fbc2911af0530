@echo off
rem Double-click this file. The settings and the games are kept beside it.
cd /d "%~dp0"
.\makruk.exe serve
pause
