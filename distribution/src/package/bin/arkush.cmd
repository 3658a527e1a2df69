@echo off
rem Starts Arkush from the folder that this script's package was unpacked into.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if exist "%~dp0..\runtime\bin\java.exe" set "JAVA=%~dp0..\runtime\bin\java.exe"
rem Arkush writes UTF-8.
chcp 65001 >nul

rem The archive of parsed classes is named after the size of the host's jar. The JVM passes over one that does not fit.
set "ARCHIVE="
set "SHARING="
if not defined ARKUSH_CACHE set "ARKUSH_CACHE=%LOCALAPPDATA%\Arkush\cache"
if /i "%ARKUSH_CACHE%"=="off" goto run
mkdir "%ARKUSH_CACHE%" 2>nul
for %%J in ("%~dp0..\lib\platform-app-*.jar") do set "ARCHIVE=%ARKUSH_CACHE%\classes-%%~zJ.jsa"
if exist "%ARCHIVE%" set SHARING="-XX:SharedArchiveFile=%ARCHIVE%"

:run
"%JAVA%" -XX:+UseSerialGC -XX:CompileThresholdScaling=4 -Xlog:disable --enable-native-access=ALL-UNNAMED %SHARING% "-Darkush.archive=%ARCHIVE%" %JAVA_OPTS% "-Darkush.package=%~dp0.." -cp "%~dp0..\lib\*" org.arkush.app.cli.Main %*
exit /b %ERRORLEVEL%
