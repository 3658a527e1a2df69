@echo off
rem Starts Arkush from the folder that this script's package was unpacked into.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem Arkush writes UTF-8.
chcp 65001 >nul
"%JAVA%" -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED %JAVA_OPTS% "-Darkush.package=%~dp0.." -cp "%~dp0..\lib\*" org.arkush.app.cli.Main %*
exit /b %ERRORLEVEL%
