@echo off
rem Starts Arkush from the folder that this script's package was unpacked into.
setlocal
rem Java loses the letters that the system's code page lacks. A short name has none, and the environment keeps them.
for %%P in ("%~dp0..") do set "PACKAGE=%%~sP"
set ARKUSH_ARGUMENTS=%*

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if exist "%PACKAGE%\runtime\bin\java.exe" set "JAVA=%PACKAGE%\runtime\bin\java.exe"

rem The JVM refuses to start with two collectors named.
set "COLLECTOR=-XX:+UseSerialGC"
set "OPTIONS=none %JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS% "
set "OPTIONS=%OPTIONS:"=%"
if not "%OPTIONS:GC =%"=="%OPTIONS%" set "COLLECTOR="

rem The archive of parsed classes is named after the size of the host's jar. The JVM passes over one that does not fit.
set "ARCHIVE="
set "SHARING="
if not defined ARKUSH_CACHE set "ARKUSH_CACHE=%LOCALAPPDATA%\Arkush\cache"
if /i "%ARKUSH_CACHE%"=="off" goto run
mkdir "%ARKUSH_CACHE%" 2>nul
for %%C in ("%ARKUSH_CACHE%") do set "CACHE=%%~sC"
for %%J in ("%PACKAGE%\lib\platform-app-*.jar") do set "ARCHIVE=%CACHE%\classes-%%~zJ.jsa"
if exist "%ARCHIVE%" set SHARING="-XX:SharedArchiveFile=%ARCHIVE%"

:run
rem Arkush writes UTF-8, and the console gets its own code page back afterwards. Without nul, chcp eats piped input.
for /f "tokens=2 delims=:." %%C in ('chcp ^<nul') do set "PAGE=%%C"
chcp 65001 <nul >nul
"%JAVA%" %COLLECTOR% -XX:CompileThresholdScaling=4 -XX:+ExitOnOutOfMemoryError -Xlog:disable --enable-native-access=ALL-UNNAMED %SHARING% "-Darkush.archive=%ARCHIVE%" %JAVA_OPTS% "-Darkush.package=%PACKAGE%" -cp "%PACKAGE%\lib\*" org.arkush.app.cli.Main %*
set "STATUS=%ERRORLEVEL%"
rem This is the JVM's status when it has run out of memory.
if "%STATUS%"=="3" "%JAVA%" -Xmx32m -cp "%PACKAGE%\lib\*" org.arkush.app.logs.OutOfMemoryNote
chcp %PAGE% <nul >nul 2>nul
exit /b %STATUS%
