@echo off
rem For a double click: opens the launcher, and keeps the window open if there is something to read.
title Arkush
if exist "%~dp0bin\arkush.cmd" goto run
chcp 65001 <nul >nul
echo Unpack the whole zip first: right-click it, and choose "Extract All".
echo Спершу розпакуйте весь архів: клацніть його правою кнопкою й виберіть "Видобути все".
pause
exit /b 2

:run
call "%~dp0bin\arkush.cmd" %*
if errorlevel 1 pause
